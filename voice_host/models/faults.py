"""Why a model could not be had. The store words these for the user, adding the model and the cure."""


class DownloadError(Exception):
    """The server could not be reached, or did not give the file."""


class UnusableError(Exception):
    """The files are not the model that they should be."""
