"""The behavior of the Explore view, in two halves that talk through `messages`.

The page holds an immutable `state.Explorer`: camera, tools, lens. It never holds the pattern, so
it answers at once however large that is. A worker holds the `workbench.Workbench`: the pattern,
its engine and its history.
"""
