"""The labs' menus of ready scenarios. The first of each is what a lab opens with."""

from azul_aurum.core.language import N_

BOARDS = {
    N_("A round in mid-game"): "wall=.xx../.x.x./.xxx./..x../..... lines=K/YY/K/./RR floor=MR score=17",
    N_("An empty board"): "",
    N_("A gap ends a run"): "wall=xx.x./...../...../...../..... lines=W/./././. score=4",
    N_("Filling a gap"): "wall=xx.x./..x../...../...../..... lines=R/./././. score=5",
    N_("One tile helps the next"): "wall=...../...../x..../...../..... lines=B/WW/././. score=1",
    N_("A score stops at 0"): "lines=Y/./././. floor=MRRRR score=2",
    N_("Every bonus at once"): "wall=.xxxx/xx.../x.x../x..x./x...x lines=B/./././. score=38",
    N_("A finished wall"): "wall=xxxxx/xxxx./.xxxx/.xx../..x.. score=52",
    N_("The grey wall"): "side=grey wall=.R.../...Y./...../...../..... lines=K/WW/././. score=2",
}

TRICKS = {
    N_("A plain trick"): "C4 S6 Z7 B9",
    N_("An empty trick"): "",
    N_("Equal highest cards"): "B10 C3 S10 Z3",
    N_("Gold beats every metal"): "C4 G0 Z7 B9",
    N_("Gold against gold"): "S9 G2 G2 G1",
    N_("Highest and lowest at once"): "B5 C5 P5",
    N_("The gold has gone"): "B4 G4 C6",
}

ROUNDS = {
    N_("An exact bid against a beaten one"): "bid=4 tricks=4 gold=G1 | bid=3 tricks=6 gold=G2 G7",
    N_("One trick short"): "bid=5 tricks=4 gold=G0 G3 G7 | bid=5 tricks=6 gold=G2",
    N_("A tie: the exact bid wins"): "bid=3 tricks=5 gold=G2 G7 | bid=4 tricks=4 gold=G1",
    N_("A tie: gold decides"): "bid=3 tricks=3 | bid=1 tricks=1 gold=G4 G5 | bid=2 tricks=3 gold=G7",
    N_("A tie: a nugget each"): "bid=4 tricks=4 gold=G2 | bid=4 tricks=4 gold=G2",
    N_("Just one score"): "bid=3 tricks=2 gold=G2 G7",
}

AZUL_TABLES = {
    N_("An empty table"): "players=2",
    N_("A round in mid-game"): "turn=1 factories=BYKW/BBBB centre=BBBYYRKK"
    " | wall=...KW/..YR./...YR/...../..... lines=R/././KKK/BB score=12"
    " | wall=.YR../.B..K/....R/...../.R.W. lines=W/WW/BB/B/. score=8",
    N_("The last round"): "turn=2 factories=YRKW centre=YYRW"
    " | wall=.YRKW/.BYRK/.WBYR/.K.../..... lines=B/WW/KK/Y/BB floor=WM score=44"
    " | wall=BYR.W/WBY.K/..B.R/...../.RKWB lines=K/RR/YYY/B/. score=22",
}

AURUM_TABLES = {
    N_("An empty table"): "| gold=G0 | gold=G0 | gold=G0 | gold=G0",
    N_("What should I bid?"): "| hand=B2 B9 B10 C1 C5 C8 P3 P9 S4 S7 Z2 Z6 gold=G0 | gold=G0"
    " | bid=C3 gold=G0 | bid=P4 gold=G0",
    N_("A round in mid-game"): "trick=C7 S4 | hand=B2 B9 C5 P3 P8 Z6 bid=Z4 gold=G0 G2 won=2"
    " | bid=B3 gold=G0 won=1 | bid=P2 gold=G1 won=1 | bid=S5 gold=G0 G3 won=1",
}
