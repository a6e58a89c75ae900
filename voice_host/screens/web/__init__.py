"""The table screen and the phones.

    host's thread                 server's thread                        browsers
    `Feed` --- snapshots -->      `Room` --- each visitor's state -->    static/frame, static/games/NAME
    `Host` <-- actions -----      `Room` <-- `messages` -------------

A game gets its pages from a module in `games/` and a folder in `static/games/`.
"""
