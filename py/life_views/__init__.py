"""What the views do, as immutable states and commands. Nothing here touches the browser."""
