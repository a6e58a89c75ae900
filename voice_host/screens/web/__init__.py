"""The table screen and the phones.

host's thread                 server's thread                        browsers
`Feed` --- snapshots -->      `Room` --- each visitor's state -->    static/frame, and a game's web/
`Host` <-- actions -----      `Room` <-- `messages` -------------
"""
