"""The conductor of When I Dream: one scene for each part of a round."""
