"""The terminal: a full-screen table, a line-by-line mode, and the questions that set a party up."""
