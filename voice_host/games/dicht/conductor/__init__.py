"""The conductor of Dicht dran: one scene for each thing that the table can be asked."""
