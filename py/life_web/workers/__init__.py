"""What runs off the main thread. Each module has a `handle` from bytes to bytes."""
