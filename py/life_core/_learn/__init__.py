"""The lessons: experiments as immutable states, whose every result is computed."""
