"""The throwaway worker that runs a learner's code. It answers in JSON, never in pickle."""

from life_core.checker import check_step, next_rows, to_json, trial_boards


def handle(message: bytes) -> bytes:
    """An empty message only prepares, so that none of that counts against the time limit."""
    if not message:
        for board in trial_boards():
            next_rows(board)
        return b""
    return to_json(check_step(message.decode())).encode()
