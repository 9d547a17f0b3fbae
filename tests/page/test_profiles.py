"""The other tests' newcomers really are new."""

from support.host import Host

STORE = """async () => {
    localStorage.kept = "yes";
    await caches.open("kept");
    await new Promise(done => indexedDB.open("kept").onsuccess = done);
    await navigator.serviceWorker.register("worker.js");
    await navigator.serviceWorker.ready;
}"""
STORED = """async () => [
    Object.keys(localStorage), await caches.keys(), await indexedDB.databases(),
    await navigator.serviceWorker.getRegistrations(),
].map(each => each.length)"""


def test_a_profile_is_lent_again_with_nothing_of_its_last_visitor(profiles, tmp_path):
    (tmp_path / "worker.js").write_text("")
    (tmp_path / "index.html").write_text("<title>Old</title>")
    with Host(tmp_path, caching=True) as host:
        with profiles.lend() as context:
            page = context.new_page()
            page.goto(host.url)
            page.evaluate(STORE)
            assert page.evaluate(STORED) == [1, 1, 1, 1]
            context.set_offline(True)
        assert page.is_closed()

        (tmp_path / "index.html").write_text("<title>New</title>")
        with profiles.lend() as again, profiles.lend() as other:
            assert again is context
            assert other is not context
            page = again.new_page()
            page.goto(host.url)
            assert (page.title(), page.evaluate(STORED)) == ("New", [0, 0, 0, 0])
