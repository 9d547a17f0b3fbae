"""Patterns that grow forever."""

from life_core.library.entries import Entry

# fmt: off
ENTRIES = (
    Entry("Gosper glider gun", "Gun",
          "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$1"
          "1bo3bo$12b2o!",
          "The first pattern known to grow forever. It fires one glider in each period.", 30,
          discoverer="Bill Gosper", year=1970),
    Entry("Simkin glider gun", "Gun",
          "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$2"
          "1b3o$23bo!", "A disturbance circles among blocks, and sheds one glider in each period.",
          120, discoverer="Michael Simkin", year=2015),
    Entry("New gun", "Gun",
          "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2"
          "o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!",
          "Two shuttles meet at a right angle, and make one glider in each period.", 46,
          discoverer="Bill Gosper", year=1971),
    Entry("AK94 gun", "Gun",
          "7bo7bo7b2o$7b3o5b3o5b2o$10bo7bo$9b2o6b2o16b2o$30b2o2bo2bo$30bobo2b2o$33b2o$5bo28bo$5b3"
          "o26bob2o$8bo22b2obo2bo$7b2o22b2ob2o3$17bo$2b2ob2o9bobo10b2o$o2bob2o8bo3bo9bo$2obo11bo3"
          "bo10b3o$3bo11bo3bo12bo$3b2o11bobo$b2o2bobo9bo$o2bo2b2o$b2o16b2o$19bo$13b2o5b3o$13b2o7b"
          "o!", "A small explosion, held in by still lifes, gives one glider in each period.", 94,
          discoverer="Mike Playle", year=2013),
    Entry("Period-24 gun", "Gun",
          "23bo2bo$21b6o$17b2obo8bo$13b2obobobob8o2bo$11b3o6bobo3bo3b3o$10bo4bo2bobo3bo3b2o$11b5o"
          "2bob4obo3bob2o$12bo4b2o5bobob2o2bo4b2obo$10bo3b2o3bob2o2b2o2b2o5bob2obo$10b5ob4obo14bo"
          "4bo$21bo8bo2b2obob2ob2o$12b3o3b3o3bobo6bobobobobo$11bo6bo4bo2bobobo4bobobobo$12b2o2bob"
          "o7bo2b2o3bobob2ob2o$2ob2o18b2ob2ob3o2bo3bobo$bobo6bo3bobobo4bo2bo13bo$o2bo2bo2bobo3bob"
          "3o3bobo8bobob2o$3ob2obob3o11bo9b2o$3bobobob2o22bo$2bob2o3bobo14b2o5bo2bo$bo3b2o4bo13b3"
          "o5bo$b2o7b2o14b2o5b2o$10b2o6b3o13bobob2o$b2o7b2o6bobo19bo$bo3b2o4bo6b3o13bo3bobo$2bob2"
          "o3bobo22bobob2ob2o$3bobobob2o24bobobobo$3ob2obob3o21bobobobobo$o2bo2bo2bobo9b2o10b2obo"
          "b2ob2o$bobo6bo10bo14bo4bo$2ob2o17b3o11bob2obo$24bo12b2obo!",
          "A large machine for a tight stream: one glider in each period.", 24,
          discoverer="Jason Summers and Karel Suhajda", year=2002),
    Entry("B-52 bomber", "Gun",
          "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2"
          "o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b"
          "2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!",
          "It has two barrels, and so fires two gliders in each period.", 104,
          discoverer="Noam Elkies and David Bell", year=1996),
    Entry("Puffer train", "Puffer", "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
          "Two ships escort an engine whose smoke takes very long to settle.", 140, (-70, 0),
          discoverer="Bill Gosper"),
    Entry("First puffer", "Puffer",
          "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o"
          "2bo$2bo3b2o11b2o3bo!", "A moving engine that leaves a repeating trail of debris.", 128,
          (-64, 0), discoverer="Bill Gosper", year=1971),
    Entry("Blinker puffer", "Puffer",
          "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!",
          "Leaves a tidy row of blinkers behind it.", 8, (0, -4), discoverer="Robert Wainwright",
          year=1984),
    Entry("Pufferfish", "Puffer",
          "3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bob"
          "o$3bobo3bobo$4bo5bo!", "Leaves nothing but blocks behind it.", 12, (-6, 0),
          discoverer="Richard Schank", year=2014),
    Entry("Block-laying switch engine", "Puffer", "6bo$4bob2o$4bobo$4bo$2bo$obo!",
          "Ten cells that grow forever, and pave a diagonal road with blocks.", 288, (-24, -24),
          discoverer="Paul Callahan", year=1997),
    Entry("Noah's ark", "Puffer", "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!",
          "Two switch engines side by side, with a long and varied trail.", 1344, (-112, -112),
          discoverer="Charles Corderman", year=1971),
    Entry("Space rake", "Rake",
          "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2"
          "ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
          "A moving gun: all that it leaves behind is gliders.", 20, (0, 10)),
    Entry("Backrake", "Rake",
          "5b3o11b3o$4bo3bo9bo3bo$3b2o4bo7bo4b2o$2bobob2ob2o5b2ob2obobo$b2obo4bob2ob2obo4bob2o$o4"
          "bo3bo2bobo2bo3bo4bo$12bobo$2o7b2obobob2o7b2o$12bobo$6b3o9b3o$6bo3bo9bo$6bobo4b3o$12bo2"
          "bo4b2o$15bo$11bo3bo$11bo3bo$15bo$12bobo!",
          "A fast moving gun that throws gliders behind it.", 8, (-4, 0),
          discoverer="Jason Summers"),
    Entry("Gosper's breeder", "Breeder",
          "404bo2bo$408bo$404bo3bo$405b4o$416b2o$402bo11bo4bo$400bobo17bo$342bobo46bo8bobo11bo5bo"
          "$342bobo44bo3bo21b6o5b6o$331bo10bob2o48bo30bo5bo$329bo3bo10b2o43bo4bo36bo$334bo6bo2bo4"
          "5b5o30bo4bo$329bo4bo7b2o83b2o$330b5o50b2o$385b2o32b3o5b2o$385b2o2bo13bo13bo3bo4bob2o$3"
          "68b2o12b2ob2o3bo11bobo12bo7b2obobo$355b2o10bo2bo8b2o2bobo4bo4b2o4bo9b2o4bo7bob2ob2o$35"
          "5b2o11b2o9b2o2b3o3bo5b2o5bo8b2o5bo2bo3bo3b2o$419bobo5b3o2$419bobo5b3o$355b2o11b2o9b2o2"
          "b3o3bo5b2o5bo8b2o5bo2bo3bo3b2o$355b2o10bo2bo8b2o2bobo4bo4b2o4bo9b2o4bo7bob2ob2o$368b2o"
          "12b2ob2o3bo11bobo12bo7b2obobo$385b2o2bo13bo13bo3bo4bob2o$385b2o32b3o5b2o$330b5o50b2o$3"
          "29bo4bo7b2o83b2o$334bo6bo2bo45b5o30bo4bo$329bo3bo10b2o43bo4bo36bo$331bo10bob2o48bo30bo"
          "5bo$342bobo44bo3bo21b6o5b6o$342bobo46bo8bobo11bo5bo$400b2o18bo$401bo12bo4bo$416b2o$477"
          "b2o$475b2ob2o$475b4o$476b2o$376bobo$376b2o111b2o$377bo107b4ob2o5b4o$485b6o5b6o$463b2o2"
          "1b4o6b4ob2o$460b3ob2o34b2o$403b2o55b5o21bo$400b3ob2o46bo8b3o23bo$352bobo45b5o21b3o23bo"
          "32b4o$352b2o47b3o20bo2b2o54b2o3bob2o$353bo69bo3bobo26bo11b2o14bobobobo7b2o$421bo3bo9bo"
          "bo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$405b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b"
          "3o2bo$405b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$422bo3bo3b3o3bo14bo44b5o2$328b"
          "obo91bo3bo3b3o3bo14bo44b5o$328b2o11b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2"
          "bo4bo$329bo11b2o30b2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$421bo3bo9"
          "bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$423bo3bobo26bo11b2o14bobobobo7b2o$424bo2b2o54b2o3"
          "bob2o$426b3o23bo32b4o$452bo8b3o23bo$460b5o21bo$460b3ob2o34b2o89b2o$463b2o21b4o6b4ob2o8"
          "7b4o$485b6o5b6o88b2ob2o$485b4ob2o5b4o91b2o$489b2o$464bo136b4o$464bobo133b6o$280bobo181"
          "b2o134b4ob2o$280b2o294b3o13b3o9b2o9b2o$281bo252bobo38b5o12bo18b4ob2o$516b3o14b2o2bo37b"
          "3ob2o12bo17b6o$515b5o12b3o2bo40b2o27bo4b4o$515b3ob2o10b3o72bo2bo$440bo77b2o11bobo2b2o5"
          "9b3o$440bobo87b2ob3obo38b2o17b5o12b2o$440b2o89bo6bo37b2o16b3o14bo3bo$532bo4bo20b2o15bo"
          "2bo14bo3bo9bo3bo4bo$534b5o6b2o10bo2bo8b2o4bobo7b2o5b2o2bo4b2o5bobo5bo$538b2o5b2o11b2o9"
          "b2o5bo8b2o5bo6b3o9b2ob3o$538b2o53b8o2$538b2o53b8o$449b2o30b2o30b2o23b2o5b2o11b2o9b2o5b"
          "o8b2o5bo6b3o9b2ob3o81b2o$232bobo214b2o30b2o30b2o19b5o6b2o10bo2bo8b2o4bobo7b2o5b2o2bo4b"
          "2o5bobo5bo79b2ob2o$232b2o298bo4bo20b2o15bo2bo14bo3bo9bo3bo4bo79b4o$233bo297bo6bo37b2o1"
          "6b3o14bo3bo81b2o$530b2ob3obo38b2o17b5o12b2o$531bobo2b2o59b3o110b2o$531b3o72bo2bo96b4ob"
          "2o5b4o$392bo139b3o2bo40b2o27bo4b4o90b6o5b6o$392bobo138b2o2bo37b3ob2o12bo17b6o67b2o21b4"
          "o6b4ob2o$392b2o140bobo38b5o12bo18b4ob2o63b3ob2o34b2o$576b3o13b3o9b2o9b2o7b2o55b5o21bo$"
          "600b4ob2o14b3ob2o46bo8b3o23bo$600b6o15b5o21b3o23bo32b4o$601b4o17b3o20bo2b2o54b2o3bob2o"
          "$644bo3bobo26bo11b2o14bobobobo7b2o$642bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$569bo"
          "56b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$184bobo381bo57b2o14bo8bo3b2obo"
          "12bobo8b2o5bo8b2o7bo4b3o2bo4bo$184b2o382b3o72bo3bo3b3o3bo14bo44b5o$185bo$643bo3bo3b3o3"
          "bo14bo44b5o$562b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$562b2o30b2o30b"
          "2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$344bo297bo3bo9bobo13b4obo10bo2bo1"
          "3bo3b3o2bo3bo2b2o$344bobo198bo98bo3bobo26bo11b2o14bobobobo7b2o$344b2o198bo100bo2b2o54b"
          "2o3bob2o$544b3o100b3o23bo32b4o$673bo8b3o23bo$681b5o21bo$681b3ob2o34b2o$684b2o21b4o6b4o"
          "b2o$706b6o5b6o$706b4ob2o5b4o$136bobo571b2o$136b2o547bo$137bo547bobo$685b2o3$296bo$296b"
          "obo198bo$296b2o198bo$496b3o162bo55b2o$661bobo52b4o$661b2o53b2ob2o$718b2o2$727b4o$726b6"
          "o$88bobo635b4ob2o$88b2o547bo64b3o25b2o9b2o$89bo547bobo61b5o31b4ob2o$637b2o62b3ob2o16b2"
          "o12b6o$665b2o37b2o16bobo13b4o$664bo2bo53bo2bo12bo$248bo412b2obo61bo9bobo$248bobo198bo2"
          "16b2o52bo15bobo$248b2o198bo212bo3b2o39b2o17bobobo10b2o$448b3o212bobo22b2o15bo2bo13bo2b"
          "obo2bo9bobo$643b2o30b2o10bo2bo4bo3b2o4bobo7b2o6b2o5bo2bo8bo$643b2o23b2o5b2o11b2o5bo3b2"
          "o5bo8b2o11bobobo2bo4b3o$668b2o55b2obo3bo2bo2$668b2o55b2obo3bo2bo$3b2o30b2o30b2o30b2o30"
          "b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o23b"
          "2o5b2o11b2o5bo3b2o5bo8b2o11bobobo2bo4b3o$3b2o30b2o3bobo24b2o30b2o30b2o30b2o30b2o30b2o3"
          "0b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o10bo2bo4bo3b2o4bo"
          "bo7b2o6b2o5bo2bo8bo$40b2o547bo73bobo22b2o15bo2bo13bo2bobo2bo9bobo$41bo547bobo69bo3b2o3"
          "9b2o17bobobo10b2o$589b2o75b2o52bo15bobo$3bo657b2obo61bo9bobo$2b3o659bo2bo53bo2bo12bo$b"
          "o3bo194bo464b2o37b2o16bobo13b4o$ob3obo193bobo198bo299b3ob2o16b2o12b6o$b5o194b2o198bo30"
          "0b5o31b4ob2o$196b2o30b2o30b2o30b2o30b2o30b2o30b2o10b3o17b2o30b2o30b2o30b2o30b2o152b3o2"
          "5b2o9b2o$35b2o30b2o30b2o30b2o30b2o30bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28b"
          "o2bo28bo2bo28bo2bo28bo2bo28bo2bo175b4ob2o$35bobo29bobo29bobo29bobo29bobo29bo2bo28bo2bo"
          "28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo175b6o$36b2o30b2"
          "o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o177b4o$6b3"
          "o692bo$8bo691bo$7bo$701bobo$703bo$701bo$702bo2$38b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2"
          "o30b2o30b2o30b2o371b4o$4b3o30bobo29bobo29bobo29bobo29bobo29bo2bo28bo2bo28bo2bo28bo2bo2"
          "8bo2bo28bo2bo369b6o$3bo3bo29b2o30b2o30b2o30b2o30b2o30bo2bo28bo2bo28bo2bo28bo2bo28bo2bo"
          "28bo2bo229b2o138b4ob2o$2bo5bo189b2o30b2o30b2o30b2o30b2o30b2o229b2o115b3o25b2o9b2o$2b2o"
          "bob2o193b2o387bo113b5o15b3o13b4ob2o$202bobo461b2o37b3ob2o14bo15b6o$202bo464b2o39b2o18b"
          "o13b4o$5bo659bobo59bo12bo$4bobo657b3o71b2o$4bobo34b2o621bo2bo62bo8bo2bo$5bo35bobo356b2"
          "o262bob3o39b2o19b4o7b3ob2o$41bo357b2o264bo2bo21b2o15bo2bo21bo13bo$5b2o30b2o30b2o30b2o3"
          "0b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o10bo19b2o30b2o30b2o30b2o30b2o30b2o30b2o30b"
          "2o19b2o9b2o10bo2bo8b2o4bobo7b2o5b4o2bob2o12bo$5b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o3"
          "0b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8"
          "b2o5bobobobo4b2o5bo2b2o$670b2o53b2o2bobo11b2o2$670b2o53b2o2bobo11b2o$422bo30b2o30b2o30"
          "b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bobobobo4b2o5bo2b2o$422bo30b2o30b2o30"
          "b2o30b2o30b2o30b2o23b2o5b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5b4o2bob2o12bo$424b2o211b2o26b"
          "o2bo21b2o15bo2bo21bo13bo$250b2o387bo24bob3o39b2o19b4o7b3ob2o$250bobo411bo2bo62bo8bo2bo"
          "$250bo413b3o71b2o$665bobo59bo12bo$667b2o39b2o18bo13b4o$89b2o575b2o37b3ob2o14bo15b6o$89"
          "bobo356b2o212b2o41b5o15b3o13b4ob2o$89bo357b2o212b2o43b3o25b2o9b2o$449bo213bo66b4ob2o$7"
          "30b6o$731b4o2$479b6o6b2o229b2o$478bo5bo4bo4bo225b2ob2o$472b2o10bo10bo190b2o32b4o$414b2"
          "o38b5o12b2o5bo4bo5bo5bo189b2o34b2o$298b2o113b3o37bo4bo14bo6b2o8b6o191bo$298bobo93b5o12"
          "b2o3bo41bo27bo$298bo94bo4bo12bo3bo37bo3bo28b3o$398bo11bo44bo21bo7bob2o2bo$393bo3bo12b3"
          "o2b2o59b3o8b3o2bo$137b2o256bo14bobob3o38b2o16b3o10b5o2bo$137bobo271b3ob2o20b2o15bo2bo1"
          "4bo3bo3bo5b3obob3o215b2o$137bo275b2o9b2o10bo2bo8b2o4bobo7b2o5bo2bobo4bo9b2ob2o213b2o$4"
          "17b2o5b2o11b2o9b2o5bo8b2o5bo8bo9b2ob2o216bo$417b2o53b8o252b6o6b2o$731bo5bo4bo4bo$417b2"
          "o53b8o257bo10bo$360b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bo8bo9b2ob2o212b5o19bo4bo5bo5bo$3"
          "60b2o30b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5bo2bobo4bo9b2ob2o210bo4bo20bobo8b6o$411b3ob2o2"
          "0b2o15bo2bo14bo3bo3bo5b3obob3o152b5o59bo$410bobob3o38b2o16b3o10b5o2bo152bo4bo21bo32bo3"
          "bo20bo2bo$346b2o62b3o2b2o59b3o8b3o2bo158bo20bobo33bo21b3ob2o$346bobo61bo44bo21bo7bob2o"
          "2bo154bo3bo24bo53b2o3bob2o$346bo64bo3bo37bo3bo28b3o159bo21bob2o24b2obo12b2o14bo3bo9b3o"
          "$411b2o3bo41bo27bo181bob2o25b4ob2o9bo2bo13bobobob2o4bo3b2o$413b3o37bo4bo14bo6b2o8b6o15"
          "5b2o13b3o2b2o7b2ob2o11bo4b2o4b2o4bobo7b2o6b5obobo2bobo2b2o$185b2o227b2o38b5o12b2o5bo4b"
          "o5bo5bo155b2o14b2o2b2o3bo4b3o12bobo8b2o5bo8b2o7bo4b2o2bo5bo$185bobo284b2o10bo10bo180b2"
          "o3b2o14bo40bo3b5o$185bo292bo5bo4bo4bo$370b2o107b6o6b2o183b2o3b2o14bo40bo3b5o$370bobo27"
          "8b2o14b2o2b2o3bo4b3o12bobo8b2o5bo8b2o7bo4b2o2bo5bo$370bo97bo2bo179b2o13b3o2b2o7b2ob2o1"
          "1bo4b2o4b2o4bobo7b2o6b5obobo2bobo2b2o$472bo195bob2o25b4ob2o9bo2bo13bobobob2o4bo3b2o$46"
          "8bo3bo175bo21bob2o24b2obo12b2o14bo3bo9b3o$469b4o173bo3bo24bo53b2o3bob2o$651bo20bobo33b"
          "o21b3ob2o$646bo4bo21bo32bo3bo20bo2bo$394b2o251b5o59bo$394bobo309bo4bo20bobo8b6o$394bo3"
          "12b5o19bo4bo5bo5bo$737bo10bo$731bo5bo4bo4bo$233b2o497b6o6b2o$233bobo$233bo487bo2bo$418"
          "b2o305bo$418bobo300bo3bo$418bo303b4o6$442b2o$442bobo$442bo3$281b2o$281bobo$281bo$466b2"
          "o$466bobo$466bo$491b2o$487b4ob2o5b4o$487b6o5b6o$465b2o21b4o6b4ob2o$462b3ob2o34b2o$462b"
          "5o21bo$454bo8b3o23bo$428b3o23bo32b4o$426bo2b2o54b2o3bob2o$425bo3bobo26bo11b2o14bobobob"
          "o7b2o$329b2o92bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$329bobo11b2o30b2o30b2o14bo3b2"
          "o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$329bo13b2o30b2o30b2o14bo8bo3b2obo12bobo8b2"
          "o5bo8b2o7bo4b3o2bo4bo$424bo3bo3b3o3bo14bo44b5o2$424bo3bo3b3o3bo14bo44b5o$407b2o14bo8bo"
          "3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$407b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo"
          "4b3o2bo$353b2o68bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$353bobo69bo3bobo26bo11b2o14"
          "bobobobo7b2o$353bo49b3o20bo2b2o54b2o3bob2o$402b5o21b3o23bo32b4o$402b3ob2o46bo8b3o23bo$"
          "405b2o55b5o21bo$462b3ob2o34b2o$465b2o21b4o6b4ob2o$377b2o108b6o5b6o$377bobo107b4ob2o5b4"
          "o$377bo113b2o2$478b2o$477b4o$477b2ob2o$479b2o$401b2o$401bobo16b2o$401bo14b4ob2o5b4o$41"
          "6b6o5b6o$374bo19b2o21b4o6b4ob2o$372b2obo15b3ob2o34b2o$334b2o35bo3bo15b5o$331b3ob2o30b4"
          "obobo17b3o$331b5o30bobo3b2o12b2o33bo$332b3o20bo4b2o4bobo16bo2bo32b2o5b3o$354bobo2b2obo"
          "2b2ob2o18bo15bo14bo2bo3b2o$353bo3bo2b2ob3o2b4o11b2o5b2o11b2o12b3o6bo4b2o$340b2o12bo2bo"
          "4bo3b2obob2o17b2o4b2o4b3o7b2o4b2o5b2ob2o2bo$340b2o12b2ob2o9b2ob2o11bobo9b2o14b2o5bobo1"
          "0bo$370bo14bo35bo7b3o2$370bo14bo35bo7b3o$340b2o12b2ob2o9b2ob2o11bobo9b2o14b2o5bobo10bo"
          "$340b2o12bo2bo4bo3b2obob2o17b2o4b2o4b3o7b2o4b2o5b2ob2o2bo$353bo3bo2b2ob3o2b4o11b2o5b2o"
          "11b2o12b3o6bo4b2o$354bobo2b2obo2b2ob2o18bo15bo14bo2bo3b2o$332b3o20bo4b2o4bobo16bo2bo32"
          "b2o5b3o$331b5o30bobo3b2o12b2o33bo$331b3ob2o30b4obobo17b3o$334b2o35bo3bo15b5o$372b2obo1"
          "5b3ob2o34b2o$374bo19b2o21b4o6b4ob2o$416b6o5b6o$416b4ob2o5b4o$403b2o15b2o$402bo$407b2o$"
          "406b4o$406b2ob2o$408b2o!",
          "A fleet that builds a row of glider guns, so that the gliders fill a growing triangle.",
          64, discoverer="Bill Gosper"),
    Entry("Spacefiller", "Spacefiller",
          "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5b"
          "obo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2b"
          "o2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo"
          "2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobo"
          "bo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!",
          "Also called Max. It spreads in all four directions, and fills the plane with stripes.",
          4, discoverer="Tim Coe"),
)
# fmt: on
