"""Words of card names that a player may well use in their everyday or rules sense, and so never name a card alone."""

_WORDS = """
a abandoned above acceleration acceptable affectionate against agent all alone alpha altar amateur
ambitious an ancient and angle anomaly another apparatus applied arcane arena arm armed armor armored arms artist
aspiring assault at attached attack audacious awakened away back balance ball bandle banner bar bargain barrier base
battle battlefield bay beam beast becoming below big bilgewater bird black blade blast blasting blending blind block
blood blue body bomb bonds bone bonus boots boss bottled bouncer bow boy break breaker breath brilliant broken brush
brutal brute burn burrower burst call called calm camp can cant captain card cat center centered champion chaos charge
chef chief child chosen chronomancer circle clash claw climb clone cloud combat command commander concert conduit
confident conquest construct consult consuming control corrupt corrupted cost counter courageous covert crash crashing
crew crossed crowd cruel curse cursed dance dancing danger dangerous daring dark dash dawn day deadly deal death
decisive deck deep defender defiant demacia deploy deserts design destructive determined display disposal divide
divine dog dominating double down drag dragon dramatic draw dread dreams drive duel duo dust eager earth echoes edge
egg elder em emperor empire empowered end endless enemy energy equipment escaped eternal everywhere evolving excited
execution exhausted experience experimental expert explosive extra eye eyed face factory fading fae faithful fall
fallen falling fan fanatic fast fate father favorite favors feared field fight fighting final find fire first fish
flame flight flip flow flurry focus focused for forbidden force forge forgotten form formula fortune fountain free
freed freljord fresh friend from frozen fueled fury fused future game gate general gentle get ghosts giants
glorious glory god gold good graceful grand gravity gray great greatest green grim grounds guard guardian guards hall
hammer hand hard harmonious haven heart help here hero heroic hidden high hold honest horror hostile human
hungry hunt hunter hunting ice image immortal imposing improvised in infernal ingenious initiate insight inspector
inspiring instructor investigator ionia iron iv judgment justified keeper kill killer king kings knowledge lab large
last law leader leading legends legion level library life light lightning lingering list lock lonely long longer loose
lord losses lost loyal loyalty machine mage magical man map marching mark market martial master mate mech mechanical
meek mega memories might mind mirror mischievous miss mister momentary money monster moon mother mountain mysterious
mystic naval needlessly newly night nine no not note noxus obelisk ocean odds of off offer officer ol on once one open
operation order orders other out overloaded overt pack packed pain palace parallel party pass passage past patched
path peak perfect petty piercing piltover pirate pit played plaza point points portable position poster power
preparations prepared pride prison prize production progress promising promoter protective protector protectors public
punch punching pursuit queen questionable rage raging rain rally realm rebel recall reckless recruit red reflection
refuse regret relentless reluctant remember repair rescue resolve resource respected return returned reversal
revolutionary ride rig right ring risen roar rock rocket rogue root rose row royal ruin ruined rules rune runner rush
sacred safety sand sands scales scope scout screen sea seat second seeker serene shadows sharp shattered shell shield
shift shock short shot show shurima silent silver sin sky slain smith smoke sneaky so soldier song soul sound spark
specialist spell spinning spirit spring sprite square stacked stand standard star stare steel step stone storm
strategist strength strike stubborn stuff sudden sun super surge survivor swarm swift sword symbol tactical tail
tailed takeover technique tempered temple tentacle the third thousand threshold through thunder time to token tomorrow
tools touch tracker trap trapping traveling treasure tree tricksy trophy trouble trusty turn twice twisted two
unchecked under undoing unit united unity unleashed unlicensed unmatched unseen unstoppable up valley vault vaults
verdict vicious victorious vigilant void wage walking wall war ward warfare warrior waste watchful water waters weak
weapon wheel who wild win wind without witness wolf wonders world worthy wrath yordle you your zaun zero zone
"""
ORDINARY = frozenset(_WORDS.split())

VERBS = frozenset({"retreat", "sacrifice", "block", "abandon", "isolate", "reinforce", "confront", "brawl"})
"""Whole card names that players also use as plain verbs."""
