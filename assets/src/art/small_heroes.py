"""The heroes as world maps show them. Letters are those of `parts.py`; views stand side by side: down, right, up."""
from doll import Person
from palette import AMBER, CREAM, INK, SKIN, STEEL, TEAL, WOOD
from pixels import Sprite, blit, grid, new, outlined

WIDTH, HEIGHT = 16, 20
LEGEND = (SKIN.keys("ksSL", 3) | CREAM.keys("uvw", 4) | AMBER.keys("hgGK", 3) | WOOD.keys("mno", 2) | STEEL.keys("yz", 3)
          | {"E": INK, "C": TEAL[5]})
BODIES = {"aubin": """
.....4.43.....  .....344......  .....34.4.....
...34554443...  ...34554443...  ...34554443...
..3455434443..  ..3455444454..  ..3455444432..
..34432s3432..  ..3443432344..  ..3444343332..
..332sSSs232..  ..233322sSs2..  ..3343332321..
..2sSESSESs2..  ..2232sSSES...  ..2332322221..
..2sSESSESs2..  ...222sSSESS..  ..s22212211s..
....sSSSSs....  ....12ksSSs...  ....1k11k1....
...qrtrrrqp...  .rrqqrtrrq....  ...qrtrrrqp...
..zzbqrqqbbq..  rqp.bzzqqp....  ..cdccrqcbzy..
..cbcgwgcbbrq.  q...bdcbgw....  ..cbccrqbbab..
..SsmnGnmmsSq.  ....mSsmnG....  ..Ssmnqpmmss..
...cdg..gba...  ...bcdcbg.....  ...cdcbpbba...
""", "maelys": """
....vwwwwv....  ...vwwwwv.....  ....vwwwwv....
.nnwwwwwvvvu..  ..wwwwwvvvu.nn  ..wwwwwvvvunn.
Gnvwvvvvvvuu..  .vwvvvvvvuunGn  ..wvvvvvvuuunG
Kn.cddGccbb...  ..ubccddcG.nK.  ...cccbbbba.nK
gn344322332...  ..233443343ng.  ...34433332.ng
.n33SESSES32..  ..23332SSESn..  ..3443433221n.
.n32SESSES22..  ..22232SSESn..  ..2333332221n.
.n.2sSSSSs1...  .3312G2sSS.n..  ...22343211.n.
.n.cddGGcbb...  34..bcddcG.n..  ...cdd32cba.n.
.Svvuwwvvuvu..  2G..uvwwvvSS..  ..vvuw43vuuvS.
.m..qrtrqqSs..  ....qrrrqq.m..  ..SsqrGgqp..m.
.m.vwwdcvuu...  ...uvwwvdc.m..  ...vww32vuu.m.
.m.cdcGgbba...  ..abcdccGg.m..  ...cdccbbba.m.
""", "furet": """
..ed......cb..  ...ed...cb....  ..ed......cb..
..dSdcddcbsa..  ...dSdcdbsa...  ..dddcddcbba..
..cdeedcccba..  ...cdeedccb...  ..cdeedcccba..
..cddddcccbb..  ..bcddcddddc..  ..cdddcbccbb..
..cd344343ba..  ..bccbd34434..  ..cddccbcbba..
..c3SESSES2a..  ..bbbbd3SES...  ..bcccbabbaa..
..b3SESSES2a..  ..aabbc3SESS..  ..abbbbbbaaa..
...bsSSSSsa...  ...aabbsSSs...  ...abbcbaaa...
...cddccbba...  ....bcddcb....  ...cddccbba...
..SsrnrbqqSs..  ....qSsrnq....  ..SsrrcbqqSs..
..nmqrnqqpnm..  .cd.qnmqqn....  ..nmqrdcqpnm..
..SsmnGnmmSs..  cdcbmSsmnG....  ..Ssmndcbmss..
....yyxyyx....  bb..xyyyx.....  ....yydcbx....
""", "isaure": """
.....3432.....  ...3432.......  .....3432.....
zKGy23321.....  zKGy332221....  .....2332.zKGy
zGCy4333221...  zGCy4433322...  ...343112.zGgy
yghyCCggCCg1..  yghymmmmgCC...  ..34443322yghy
.n32gg22gg21..  ..n333322gg...  ..mnnnGnmmmmn.
.n2sSESSESs1..  ..2n22sSSES...  ..2333222211n.
.n2sSESSESs1..  ..12n2sSSESS..  ..s22222111sn.
.n.GsSSSSsG...  ...11nGsSSs...  ...G112111G.n.
.nbcrbccbqba..  ....bcnccr....  ..bcdrccbqban.
.ncbrtrrrqbb..  ....bdcnrtr...  ..ccbcrqbbabn.
.wvbrtKgrqavu.  ....bcwvnrr...  .wvbccrqbbavu.
.SsqrrrrqqpSs.  ....mmmSSqq...  .SsmnnGgmmmSs.
...rtrrrqqp...  ....bbbqrrq...  ...qbcbbbap...
"""}


def draw(person: Person, view: int, phase: float, walking: bool) -> Sprite:
    """`view` counts down, right, up; `phase` spans two steps."""
    stride = (1, 0, -1, 0)[int(phase * 4)] * walking
    legend = LEGEND | dict(person.legend)
    ramp, _, light = person.trousers
    leg = grid("ab ab on nm", legend | {"a": int(ramp.at(light - .4)), "b": int(ramp.at(light - 1.4))})
    img = new(WIDTH - 2, HEIGHT - 2)
    for side in (-1, 1):
        if view == 1:
            blit(img, leg, 6 + side * (2 * stride or .6), 14 - (side * stride < 0))
        else:
            blit(img, leg, 6 + side * 2, 14 - (side == stride))
    blit(img, grid(" ".join(BODIES[person.name].split()[view::3]), legend), 0, 1 + abs(stride))
    return outlined(img)
