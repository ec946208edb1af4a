"""The heroes as world maps show them. Letters are those of `parts.py`; views stand side by side: down, right, up."""
from doll import Person
from palette import AMBER, CREAM, INK, SKIN, STEEL, TEAL, WOOD
from pixels import Sprite, blit, grid, new, outlined

WIDTH, HEIGHT = 22, 20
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
..vwwwwwvvvu..  ..wwwwwvvvu...  ..vwwwwwvvvu..
..vvvvvvvuuu..  .vwvvvvvvuuu..  ..vvvvvvvuuu..
...cddGccbb...  ..ubccddcGb...  ...cccbbbba...
..3443223432..  ..2334433432..  ..2344333322..
..33SESSES32..  ..23332SSES...  ..3443433221..
..32SESSES22..  ..22232SSESS..  ..2333332221..
...2sSSSSs1...  .3312G2sSSs...  ...22343211...
...cddGGcbb...  34..bcddcG....  ...cdd32cba...
.Svvuwwwvuvu..  2G..uvwwvvSS..  ..vvuw43vuuvS.
....qrtrqqSs..  ....qrrrqq....  ..SsqrGgqp....
...vwwdcvuu...  ...uvwwvdc....  ...vww32vuu...
...vwwdcvuu...  ..uuvwwvdcv...  ...vwwvvvuu...
..cddcGgcbba..  ..abcdccGgb...  ..cddcccbbba..
""", "furet": """
.ee........cb.  ..ee.....cb...  .ee........cb.
.dSd.cddc.bsa.  ..dSdcddcbs...  .ddd.cddc.bba.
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
.....4543.....  ...4543.......  .....4543.....
.....3432.....  ...3432332....  .....3432.....
...44322332...  ...32443332...  ...44211332...
..3CCgggCCg2..  ..mnnnnngCC...  ..344433322..
..3ggg22ggg1..  ..3433322gg...  ..mnnnGnmmmm..
..2sSESSESs1..  ..2332sSSES...  ..2333222211..
..2sSESSESs1..  ..1222sSSESS..  ..s22222111s..
...GsSSSSsG...  ...11GssSSs...  ...G112111G...
..cdrbccbqcb..  ....bcdccr....  ..cdcrccbqbb..
..dcrttrrqbb..  ....bdcbrtr...  ..dccbrqbbab..
.wvbrtKgrqavu.  ....bcwvrrr...  .wvbccrqbbavu.
.SsqrrrrqqpSs.  ....mmmSSqq...  .SsmnnGgmmmSs.
...rtrrrqqp...  ....bbbqrrq...  ...qbcbbbap...
""", "cendre": """
.....dedc.....  ....dedc......  .....dedc.....
...dtrdctrb...  ...deddctr....  ...deddccbb...
...mrqyyrqm...  ...mnnnnrq....  ...mnnzmmmm...
.deeddddcccbb.  .cdedddddeed..  .deedddcccbbb.
dc2332s3s221ba  cdca2332s32...  cddddcccBFbbba
..22SESSES21..  ba.2222SSES...  ..bcccbbbbaa..
..32SESSES12..  ...122sSSESS..  ..2322222121..
...1sSSSSs1...  ..wF11ksSSs...  ...11wwFB11...
...cdeyycbb...  .wwFBcddyy....  ..cdwwvFBBba..
..dcddwcbbab..  .GGgbdcccw....  ..dGGGGggggb..
..SsuvuvuuSs..  ..BvuSsvuu....  ..SsFFBwvuSs..
...dBFcacbb...  ..BubcFBcc....  ...cdFBvuba...
..cdddc.bqba..  ...bcdccbdc...  ..cdddBubbba..
"""}
CROOK = "..on. .n..n .g..n gKg.n KwK.n gKg.n" + " ....n" * 6 + " ....m" * 4
MALLET = ".zzy. GKGgh GKCgh gGghh .zyy." + " ..n.." * 5
# What a hero holds, behind the body: its grid, its top, and in each view its left edge and whether it is mirrored.
GEAR = {"maelys": (CROOK, 2, ((0, False), (15, True), (15, True))), "isaure": (MALLET, 4, ((1, False), (1, False), (14, True)))}


def draw(person: Person, view: int, phase: float, walking: bool) -> Sprite:
    """`view` counts down, right, up; `phase` spans two steps."""
    stride = (1, 0, -1, 0)[int(phase * 4)] * walking
    legend = LEGEND | dict(person.legend)
    ramp, _, light = person.trousers
    leg = grid("ab ab on nm", legend | {"a": int(ramp.at(light - .4)), "b": int(ramp.at(light - 1.4))})
    img = new(WIDTH - 2, HEIGHT - 2)
    if person.name in GEAR:
        shape, top, places = GEAR[person.name]
        left, mirrored = places[view]
        blit(img, grid(shape, legend)[:, ::-1 if mirrored else 1], left, top)
    for side in (-1, 1):
        if view == 1:
            blit(img, leg, 9 + side * (2 * stride or .6), 14 - (side * stride < 0))
        else:
            blit(img, leg, 9 + side * 2, 14 - (side == stride))
    blit(img, grid(" ".join(BODIES[person.name].split()[view::3]), legend), 3, 1 + abs(stride))
    return outlined(img)
