"""Every word that a card may use, for card modules to import at once."""

from judge.abilities.amounts import *
from judge.abilities.board import *
from judge.abilities.cards import *
from judge.abilities.choices import *
from judge.abilities.conditions import *
from judge.abilities.continuous import *
from judge.abilities.costs import *
from judge.abilities.keywords import *
from judge.abilities.nouns import *
from judge.abilities.passives import *
from judge.abilities.patterns import *
from judge.abilities.players import *
from judge.abilities.replacements import *
from judge.abilities.steps import *
from judge.abilities.timed import *
from judge.cards.declare import battlefield as battlefield
from judge.cards.declare import champion as champion
from judge.cards.declare import gear as gear
from judge.cards.declare import legend as legend
from judge.cards.declare import rune as rune
from judge.cards.declare import spell as spell
from judge.cards.declare import token as token
from judge.cards.declare import unit as unit
from judge.engine.abilities import FOREVER as FOREVER
from judge.engine.abilities import THIS_COMBAT as THIS_COMBAT
from judge.engine.abilities import THIS_TURN as THIS_TURN
from judge.engine.abilities import UNTIL_CLEANUP as UNTIL_CLEANUP
from judge.engine.abilities import UNTIL_YOUR_ENDING_PHASE as UNTIL_YOUR_ENDING_PHASE
from judge.engine.objects import Type as Type
from judge.engine.objects import Zone as Zone
