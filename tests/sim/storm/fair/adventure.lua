-- The fair: a shop, a gift, a chest, a cutscene and two fights within a few steps. seeds/ledger.c knows what each gives.
adventure "fair" { title = "Fair", start = "green", gold = 500, bag = { "tonic", "tonic", "tonic" } }
