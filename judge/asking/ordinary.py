"""Words of card names that a player may well use in their everyday or rules sense, and so never name a card alone."""

ORDINARY = frozenset(
    """
a above abandoned acceleration acceptable against agent all alpha alone altar amateur an ancient and angle anomaly arcane arena armed armor
arms assault at attack away back ball bar bargain barrier base battle beast becoming below big black blade blast blending blind block blood blue body
bomb bone bonds boots boss bottled boy break breaker breath broken brute burn burst call called calm can cant captain card cat center centered champion
chaos charge chief circle claw climb cloud combat command commander concert confident conquest construct consuming control counter covert crowd
crash curse cursed dance danger dark day deadly death deck deep defender design determined disposal divide dog double down drag dragon dramatic
draw drive duel duo dust eager edge elder em emperor end endless enemy energy equipment escaped everywhere execution experience experimental expert explosive eye
face fading fall fallen falling fan father favorite favors feared field fight fighting final find fire first flame flight flip flurry focus focused for forbidden
force forge forgotten form formula fountain free freed fresh friend from frozen fueled fury future game gate general gentle get ghosts giants glory god gold good
grand gravity gray great greatest green grounds guard guardian guards hall hammer hand hard haven heart help here hero hidden high hold honest hopeful
hostile human hunt hunter hunting ice imposing improvised in infernal insight inspector instructor investigator iv judgment justified keeper kill killer knowledge
lab large last law leader legends legion library life light list lock lonely long longer loose losses lost loyal mage magical man map mark market master
mech mechanical memories might mind mirror momentary monster moon mother mountain mystic needlessly newly night no not note obelisk odds of offer officer ol on once one
open operation order orders out pack packed pain palace parallel party pass passage past patched peak perfect pit plaza point portable power prepared
preparations prize production progress promising protective protector public punch questionable queen rage rain rally realm recall reckless recruit red reflection refuse
regret remember repair resource respected return returned reversal ride right ring risen rock rocket roar root rose row royal ruin ruined rune runner rush safety
sands scout screen sea seat sharp shell shield shift shock short shot show silent sky slain smoke so soldier song soul sound spark specialist spell spirit
spring square stacked stand standard star stare steel step stone storm strength strike stuff sudden sun super surge survivor swarm sword symbol tactical tail takeover technique
tempered temple the thousand threshold time to token tomorrow tools trap trapping tree trouble turn twice two unchecked under undoing unit united unity unseen unstoppable
up valley verdict void wage walking wall war warrior weak weapon wheel who wild wind without wolf wonders world worthy you your zero zone
attached chosen empowered exhausted played cost points rules second third other another bonus extra win deploy flow level shadows deal shot ward
affectionate ambitious apparatus applied aspiring audacious awakened brilliant brutal chronomancer courageous daring decisive defiant destructive dominating eternal
excited faithful fanatic favorite glorious graceful harmonious heroic ingenious inspiring leading loyalty mischievous mysterious overloaded possession protectors pursuit
rebel relentless reluctant revolutionary sacred serene silver sneaky strategist stubborn tricksy unlicensed unmatched vicious victorious vigilant watchful wrath
demacia noxus ionia shurima zaun piltover freljord bilgewater bandle yordle fae pirate bird sprite sand tentacle clone brush
""".split()
)

VERBS = frozenset({"retreat", "sacrifice", "block", "abandon", "isolate", "reinforce", "confront", "brawl"})
"""Whole card names that players also use as plain verbs."""
