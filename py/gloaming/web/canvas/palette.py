"""The colours that Python paints with. They are those of the art and the styles."""

INK, CREAM, LANTERN = "#1b1230", "#f7eedd", "#ffc857"
BLUE, MINT, PINK = "#8fd8ff", "#7fe0b0", "#ff8fa3"
