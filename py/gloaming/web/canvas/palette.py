"""The colours that Python paints with. They are those of the art and the styles."""

INK, CREAM, LANTERN, EMBER = "#1b1230", "#f7eedd", "#ffc857", "#f2803a"
BLUE, MINT, PINK, VIOLET = "#8fd8ff", "#7fe0b0", "#ff8fa3", "#b58cff"
