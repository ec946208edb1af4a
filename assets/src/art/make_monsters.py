"""Write the monsters' sprite sheets."""
from boar import BOAR
from monsters import write
from moth import MOTH
from toadstool import TOADSTOOL

if __name__ == "__main__":
    write(TOADSTOOL)
    write(BOAR)
    write(MOTH)
