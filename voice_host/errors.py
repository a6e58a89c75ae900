"""The one error that reaches a user."""


class UserError(Exception):
    """A mistake the user can mend. The message is one line that names the cause and the cure."""
