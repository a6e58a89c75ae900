"""When I Dream. `manifest.py` names its parts."""
