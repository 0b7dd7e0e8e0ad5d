"""The bot of a `custom` seat. `python build.py --bot FILE` puts that file in place of this one."""

choose: object = None
