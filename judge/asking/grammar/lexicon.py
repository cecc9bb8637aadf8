"""The reader's vocabulary: for each part of speech, the many ways to say each of a few things.

A way may be several words. Its meaning may be empty only if leaving it out can never change what is asked.
"""

from judge.asking.talk import glossary, senses

KEYWORDS = {
    word.lower().replace("-", ""): word
    for line in (
        "Accelerate Ambush Assault Backline Deathknell Deflect Deploy Disarm Flow Ganking Hunt Legion Level",
        "Quick-Draw Repeat Shield Tank Temporary Vision Weaponmaster",
    )
    for word in line.split()
}
_KEYWORDS = {(word,): [word] for word in KEYWORDS}

RESPELLINGS = glossary("""
with only one battlefield: i only have one battlefield, i only hold one battlefield, i have only one battlefield
with only one battlefield: only one battlefield, have not scored this turn, with nothing held, with no holds
with only one battlefield: hold nothing, held nothing, i hold nothing, with only one battlefield, the other is theirs
with only one battlefield: without the other battlefield, without scoring both battlefields, without both battlefields
with only one battlefield: without scoring both, without scoring the other one, without holding the other one
with only one battlefield: with no battlefields, and do not have the other, and don 't have the other
with only one battlefield: they have the other, they have the other one
: please, pls, plz, hmm, hm, um, lol, lmao, btw, yo, hey, hi, hello, hey guys, thanks, thank you, thx, ty, sorry
: quick question, rules question, dumb question, noob question, stupid question, newbie question, sanity check
: just checking, just to check, just to confirm, to confirm, to clarify, just curious, for example, hypothetically
: let 's say, lets say, suppose, imagine, honestly, basically, literally, technically, by any chance, somehow, 1v1
: in 1v1, in a 1v1, judge , like normal units, like a normal spell, like a normal card, like a normal unit
while they attack: during their attack; while i attack: during my attack; with an empty hand: with my hand empty
with an empty hand: with no hand, with nothing to discard, with nothing in hand; no units: no unit
with no units of mine: with nothing on my side, with nothing on my board, with nothing on my side of the board
no units at a battlefield: no units on any battlefield, no units at any battlefield, no units on battlefields
no units in play: no units anywhere
: if i have the rune for it, if i have the runes, if i have the mana, if i have the energy, if i can pay, or not
: or something, or anything, on purpose, like that, by the way, either way, all of a sudden
still in the showdown: the showdown 's still going, the showdown is still going, showdown 's still going
still in the showdown: the showdown 's still on, the showdown is still open, the showdown 's still open
in a showdown: we are in a showdown, we 're in a showdown, showdown 's started, there 's a showdown going
mid combat: combat 's already started, combat has already started, combat 's started, we 're in combat
the find: what i find, what i get, what it finds, the unit i find, the unit it finds, the unit i get, what i hit
the showdown: a showdown that 's already going, a showdown that 's going on; my unit: a friend; triggers: goes up
with an empty hand: while my hand is empty, and my hand is empty, when my hand is empty, with 0 cards in hand
i have no units: my board is empty, i have nothing on board, i do not have one of my own, i have no units at all
with no units of mine: with no units of my own; i am attacking: i am the one attacking
i am holding: i am the one holding
my second card: the second card i play, my second play, the second card i played; my first card: my first play
card: card of the turn, card this turn; my first card: the first card i play; my last card: the last card in my hand
another unit: more units, backup
my first spell: my first spell of the turn; nobody: neither unit, neither of them; a hidden card: a facedown
no showdown: there 's no showdown going on, there 's no showdown, there is no showdown, with no fight going
in a showdown: the showdown has started, the showdown starts, a showdown has started
with nothing on the chain: with nothing to react to
does not: never; is dead: is lethal; combat damage is dealt: they assign damage; my hidden card there: my hidden there
play a reaction ?: do something ?, do anything now ?; with no deck: deck 's empty, my deck 's empty, my deck is empty
 another unit: someone else, somebody else; one battlefield: a single battlefield
i: u; i am: im, i 'm, you 're, i m; i have: i 've, ive, i 've got, ive got, i have got, you 've, you 've got
they are: they 're, theyre; they have: they 've, they 've got, they have got, theyve; will: 'll; would: 'd
has: 's got, has got; do not: dont, don 't; does not: doesnt, doesn 't; did not: didnt, didn 't
can not: cant, can 't, cannot; will not: wont, won 't; is not: isnt, isn 't; are not: arent, aren 't
was not: wasnt, wasn 't; have not: havent, haven 't; has not: hasnt, hasn 't; would not: wouldn 't; could not: couldn 't
that 's: thats; he 's: hes; she 's: shes; there 's: theres; what 's: whats
going to: gonna; want to: wanna; have to: gotta; because: bc, cuz, coz; though: tho; with: w /; without: w / o
damage: dmg; facedown: face down; faceup: face up; deathknell: death knell, deathrattle, deathkneel, deathnell
quickdraw: quick draw; weaponmaster: weapon master; showdown: show down; ganking: flanking; deflect: ward
battlefield: battlefueled, battleground, bf, battle field, battlefeild, batlefield; battlefields: bfs, battlegrounds
opponent: opp, oppo; opponent 's: opps; +1: +1/+1; +2: +2/+2; +3: +3/+3; -1: minus 1; -2: minus 2; -3: minus 3
+1: plus 1; +2: plus 2; 2: two; 3: three; 4: four; 5: five; 6: six; 7: seven; 8: eight; 9: nine; 10: ten; 0: zero
second: 2nd; first: 1st; third: 3rd; 8th: eighth; and: &; vs: versus; ok: okay; reaction: instant
: real quick, kind of, sort of, at any point, by now, and stuff
right away: on the spot, right then, right there and then, then and there; later: later on, right after
something: anything else, something else; another battlefield: a different battlefield
with an empty hand: my hand 's empty, hand is empty, hand 's empty, my hand is empty; i have no units: my board 's empty
no gear: no gears
instead: instead of winning, instead of scoring, instead of the point, instead of getting the point, instead of a point
instead: instead of the card, instead of drawing; unit: buddy; friendly units: friendlies
and nobody dies: and it 's a tie, and tie, and it ties; nobody dies: both sides survive, both sides survived
after nobody dies: after a tie, after a tied combat, after a failed attack, after a stalled attack, after a stalemate
everything dies: both sides wipe, both sides wipe each other out, we wipe each other out, we wiped each other out
everything dies: both sides die; no fight: no fight or anything, no fighting
together: as one attack, as a single attack, in one move, in the same move, with one move, with the same move
together: together as one attack, together in one move, all together, all at once, all together as one attack
no runes: tapped out, all my runes are tapped, no runes left, with everything tapped; anyway: even then
already: previously
in a showdown: the showdown has already started, the showdown 's already started, showdown 's already started
in a showdown: the showdown already started, the showdown started, a showdown starts
mid combat: combat already started, combat started, combat starts, the fight started, the fight has started
mid combat: the combat has started, the fight already started, combat has started
it has no ganking: nothing gives it flanking, nothing gives it ganking
in base: safe in base; nobody dies: both units survive, both survive, neither dies
a power: a red, the red, the green, a green, a fury, the fury, the yellow, one red power, the one red power
unattached: not equipped to anything, not attached to anything
unattached: not equipped to anyone, not attached to anyone, not equipped, not attached; : real, that way, after all
alone: with nobody else
: without anything readying it, without anything readying him, without something readying him, without paying again
: without anything readying her, just now, late game; with repeat: with repeat paid
another unit of mine: another of my units, another of my guys, another of mine, another one of my units
it: the whole thing; at a battlefield: out at a battlefield, out on a battlefield; there: back there, even over there
my first card: first card of my turn, the first card of my turn, my first card of the turn
survive at the start of my turn: survive my beginning phase, live through my beginning phase
can i decline: can i choose not to use, can i not use, can i just not use, can i decide not to use
an exhausted rune: a rune i already tapped for energy, a rune i already tapped, a rune i tapped for energy
an exhausted rune: a rune that 's already tapped, an already tapped rune
kill their unit: make them kill one, make them kill a unit, make them sac one, make them kill something
both die: both break

loot: discard and draw, draw and discard

: i know, like commander, like in commander, like in magic, like in mtg, on the way out, for a blocker
: for a chump blocker, with a normal move, with a standard move, with a regular move, like a normal unit would
: and it 's going badly, it 's going badly, even though he came late, even though she came late, and nobody shows up

and: +, plus; it resolves: let it resolve, i let it resolve, they let it resolve
before they respond: before they get a chance to, before they get a chance, before they get a say, before they can
before they respond: before passing priority, before i pass priority, before they can respond, before they get priority
that: all of that; the other: the one left, the one that is still there
before they respond: before they get to act, before they act, before they can act, before they get focus
nothing is on the chain: the chain is empty, chain 's empty, the chain 's empty, chain is empty, there 's no chain
nothing is on the chain: there is no chain, the chain resolves, the chain resolved, the chain has resolved
nothing is on the chain: the chain is done, the chain 's done, chain 's done, the chain finishes, the chain ends
with nothing on the chain: with no chain, with an empty chain, on an empty chain
they have focus: focus went to them, focus goes to them, focus passes to them, focus passed to them, it 's their focus
i have focus: focus comes to me, focus passes to me, it 's my focus; right away: before focus comes back
hid this turn: just hid
has been: 's been; : purely, obviously; play a reaction: get a reaction in; later ?: after it ?
play later: play after it resolved, play after it resolves, play after she resolves, play after that
can i still: do i get another chance to, do i get another shot to
unopposed: nobody does anything, nobody plays anything, nobody contests, nobody casts anything
can i respond ?: do i get a window ?; can they respond ?: do they get a window ?; might: base might, might base
respond: reply
: just for the body, for the body; next turn: very next turn; undamaged: full health
after nobody dies: after a tied attack, after a tied fight
with no units of mine: with no units on my side, with no units on my side of the board
i have no units: no units on my side of the board, no units on my side; no units: no units at all
they have: enemy has; everything dies: everyone dies on both sides, everything dies on both sides
while i attack: on my own attack, on my attack; while they attack: on their attack
go on the chain: use the stack, use the chain, hit the stack, hit the chain; : like a normal trigger, hold on ,
12 runes: all 12 runes out, all 12 runes already out; i have 12 runes: all 12 runes are out, rune deck 's empty
i have 12 runes: my rune deck 's empty, my rune deck is empty, got all 12 runes out, rune deck is empty
hold both battlefields: hold two battlefields; holding both battlefields: holding two battlefields
them all: all of them; hide a second card: put a second hidden card
: if i 've got the runes, if i have the energy for it, if i have enough runes
play an action: act again, play actions again, play an action again; can i play an action: am i allowed back in
can i play an action: do i get another shot at an action; before the lock starts: before i 'm locked out
i burn out: my deck runs out, deck runs out; they burn out: their deck runs out
combat at: we 're fighting at, we are fighting at, fighting at; with legion on: with legion active
wind up: end up; winds up: ends up; any use ?: any point ?
with no combat: not fighting; : even with no point, even without the point, even without a point
with no units: with an empty board; no cards in hand: no cards left in hand; dies: goes poof
before it dies: before it goes away; on my turn: all in my turn; in one turn: all in one turn
""")

PLAYERS = senses("""
i: i, me, you, we, a player, players
they: they, them, opponent, my opponent, the opponent, an opponent, your opponent, the other player, my friend
they: friend, someone, somebody, the enemy player, opponents, the enemy, my opponents
""")

PRONOUNS = senses("""
it: it; he: he, him, she, her; that: that, this; self: himself, herself, itself, themselves
both: both, both of them, they both, them both; my: mine, my own, one of mine; their: theirs, one of theirs
something: something, anything, stuff, things; other: the other, the other one, the others; another: another
 someone: someone, somebody, anyone, anybody; one: one, one of them
nothing: nothing; nobody: nobody, no one; everything: everything, everyone, everybody
""")

ARTICLES = senses("""
a: a, an, some, any, one of the, like a; the: the, that, this, those, these
another: another, one more
my: my, your, one of my, one of your; its: its, his, her
their: their, one of their, opponent 's, my opponent 's, the opponent 's, an opponent 's, your opponent 's
their: opponents, my opponents, the opponents, the enemy 's, enemy 's, the other player 's, one of my opponent 's
no: no; all: all, all the, all of the, every, each; all my: all my, all of my; all their: all their, all of their
both: both, both the; both my: both my, both of my; both their: both their, both of their
a: a pile of, a ton of, a lot of, lots of
""")

ADJECTIVES = (
    senses("""
plain: vanilla, plain; normal: normal, regular, ordinary
: basic, standard, random, actual, printed, whole, full, free, surviving
: remaining, existing, original, entire
buffed: buffed; stunned: stunned; exhausted: exhausted, tapped, rested; empowered: empowered; mighty: mighty
ready: ready, untapped, readied; damaged: damaged, hurt, wounded, injured; undamaged: undamaged, healthy, unhurt
unbuffed: unbuffed; facedown: facedown, hidden; flipped: flipped; faceup: faceup; equipped: equipped, attached
lone: lone, only, single, solo, last, sole, alone; attacking: attacking; defending: defending
repeated: repeated; accelerated: accelerated; enemy: enemy, opposing; friendly: friendly, allied; own: own
same: same; other: other, different; second: second; third: third; new: new, fresh; extra: extra, bonus, additional
open: open, empty, uncontrolled, unoccupied, uncontested, neutral, unclaimed; occupied: occupied
big: big, huge, large; small: small, little, tiny; smaller: smaller; first: first; next: next
final: final, 8th, winning
countered: countered; bounced: bounced; recalled: recalled; chosen: chosen, targeted; left: left; right: right
attack: attack, on attack, when i attack, attacking; defend: defend, on defend, when i defend, defense, defence
play: play, on play, when you play me, when played, wypm, etb, enter; move: move, when i move, on move, movement
conquer: conquer, when i conquer, on conquer; hold: hold, when i hold, on hold; deathknell: death, on death
combat: combat, battle; damage: damage, burn; kill: kill, removal; pump: pump; draw: draw; stun: stun
action: action, action speed; reaction: reaction, reaction speed; passive: passive, static; activated: activated, tap
triggered: triggered; equip: equip; token: token; spell: spell; champion: champion, chosen champion
: spare, separate, exactly; end: end of turn; start: start of turn, beginning phase
conquer: on conquering
loose: unattached, unequipped; : totally, completely
deck: deck; trash: trash; ambushed: ambushed; flowed: flowed
power: power
damage: ping
pump: buff
""")
    | _KEYWORDS
)

NOUNS = (
    senses("""
unit: unit, guy, dude, creature, character, minion, monster, body, champ, champion, unit card
attacker: attacker; defender: defender, blocker; holder: holder; ganker: ganker; enemy: enemy; token: token
spell: spell; action: action; reaction: reaction, trick, response; gear: gear, artifact
equipment: equipment, equip, weapon, sword, armor; card: card; thing: thing, stuff; legend: legend; target: target
one: one; drop: drop
seal: seal; player: player, controller, owner, side
battlefield: battlefield, spot, field, location; board: board, table; base: base; hand: hand; deck: deck, main deck
trash: trash, graveyard, discard pile, grave, gy, bin; champion: champion zone, champ zone; chain: chain, stack
find: find; empowered: empowered; trigger: trigger, proc, loot; ability: ability, effect, passive, aura, text
might: might, m, strength, stat
extra: extra; power: power; energy: energy, mana; rune: rune; point: point; xp: xp, experience; cost: cost, tax, price
damage: damage, ping, shot; buff: buff; bonus: bonus, boost, pump; minus: minus, debuff; discount: discount, reduction
draw: draw; showdown: showdown; combat: combat, fight, battle; control: control; focus: focus; priority: priority
chance: chance, window, time, opportunity; game: game, gg, the win; turn: turn
move: move, pull, swap, movement; kill: kill; die: death; stun: stun; recall: recall; bounce: bounce; ready: ready
conquer: conquer, conquest; hold: hold; attack: attack; discard: discard; recycle: recycle; win: win; play: play
lethal: lethal, lethal damage; heal: heal; save: save; counter: counter; channel: channel, ramp; empower: empower
score: score
counterspell: counterspell, counter spell; removal: removal; bonus: bonuses
token: copy, clone
pump: pump
banish: banish
lock: lock, lockout
pool: floating energy, floated energy, unspent energy, leftover energy, floating mana, unspent mana
""")
    | _KEYWORDS
)

VERBS = senses("""
be: be; have: have; do: do; get: get, go get, gain, receive, earn, grab, pick up; give: give, grant, hand, award, net
play: play, cast, drop, summon, deploy, put down, slam, slap down, throw, throw in, throw down, fire off, play down
play: play out, flash in
play: hard cast, hardcast; replay: replay, recast, bring back, cheat out; put: put, place
flip: flip, unhide, flip up, reveal, spring
use: use, fire, activate, pop, crack; tap: tap, exhaust, rest; hide: hide; equip: equip, attach, snap on
empower: empower
ambush: ambush; accelerate: accelerate; repeat: repeat; flow: flow; quickdraw: quickdraw; pay: pay, owe
spend: spend, cash, cash in
respond: respond, react, answer, interrupt; pass: pass; aim: aim, point; target: target, choose, pick, select
drag: drag, pull, push, push out, yank; move: move, walk, send, march, shift, swing over, run, step; bring: bring
jump: jump
swap: swap
go: go, wind up, arrive, head; land: land; come: come
enter: enter, come back, come back in, show up, arrive, land, come in, come down, come into play; gank: gank
leave: leave; retreat: retreat, bail, run away, escape, withdraw; attack: attack, swing, swing in; defend: defend, block
fight: fight, battle; trade: trade; contest: contest; conquer: conquer, capture, take over, claim; hold: hold
score: score; win: win; lose: lose, miss out on, waste; control: control, own
kill: kill, blow up, destroy, finish, finish off, nuke, take out, wipe, wipe out, remove
sacrifice: sacrifice, sac
die: die, perish; survive: survive, live, stay alive; save: save, protect, rescue; deal: deal, inflict
hit: hit, poke, snipe, chip, ping, shoot, blast, zap, catch, reach; damage: damage, hurt; take: take
heal: heal, reset; strike: hit back
strike: fight back, strike back, swing back; counter: counter, negate; bounce: bounce, scoop up; return: return
recall: recall; banish: banish, exile; stun: stun; buff: buff, rebuff; pump: pump, pump up, boost; grow: grow
ready: ready, untap, ready up
shrink: shrink, debuff, weaken; reduce: reduce, lower, discount, cheapen; increase: increase, raise, add, amplify
draw: draw, cycle, cantrip; discard: discard, pitch; loot: loot; recycle: recycle; channel: channel, ramp
steal: steal, possess, take control of
make: make, create, spawn, generate, produce; copy: copy, clone; let: let, allow; force: force
trigger: trigger, proc, fire, go off, set off, kick in, retrigger, pop off; resolve: resolve, go through
enable: enable, turn on, satisfy; fizzle: fizzle, miss, whiff, fail; work: work, function; apply: apply, matter, help
happen: happen, occur; count: count, qualify; consider: consider; affect: affect, touch; stack: stack, add up
stop: stop, lock, prevent, cancel, shut off, shut down, turn off, deny, block; dodge: dodge, avoid, escape
ignore: ignore, bypass, get around, get past; keep: keep, retain; stay: stay, remain, stick around, persist, carry over
expire: expire, time out, turn off, wear off, go away, fall off, drop off, disappear, vanish
start: start, begin, cause, initiate, open
start: kick off; end: end
become: become, wind up; cost: cost; wear: wear, carry; sit: sit, stand, chill, hang out; need: need
see: see; decline: skip; remove: remove, strip, clear; say: say, claim, think, insist, argue, swear
kill: take down, squash; retake: retake, take back, reconquer; replay: get back, fetch; ready: stand up
join: join, join in; burn: burn out, deck out; sacrifice: give up, feed; trash: trash; move: walk back, kick, shoo
give: hand out; jump: hop; take: eat; sit: lie, lying; make: spit out; grow: get bigger
decline: decline, turn down, opt out of
kill: eat; move: dash, dip, fly, slide; stop: blank; hit: splash; play: sneak in, squeeze in; bounce: pick up
move: wander, stroll
double: double
look: look
pay: cover, help pay, go toward, go towards
kill: get rid of; enable: switch on
send: send
show: show, reveal, mill, burn, turn up, find; attack: go attack; hit: burn
""")

IRREGULAR = glossary("""
be: is, are, am, was, were, been, being, 's; have: has, had, having; do: does, did, done; get: got, gotten
give: gave, given; throw: threw, thrown; hide: hid; pay: paid; spend: spent; choose: chose, chosen; send: sent
bring: brought; run: ran; go: went, gone, goes; come: came; leave: left; swing: swung; fight: fought; hold: held
win: won; lose: lost; blow: blew, blown; take: took, taken; die: dying; deal: dealt; shoot: shot; catch: caught
draw: drew, drawn; steal: stole, stolen; make: made; keep: kept; wear: wore, worn; fall: fell; begin: began
become: became; sit: sat; stand: stood; say: said; think: thought; proc: procced, proccing; sac: sacced, saccing
target: targetted, targetting; cast: casted; shrink: shrank, shrunk
retake: retook, retaken; feed: fed; burn: burnt
eat: ate, eaten
""")

MODALS = senses("""
do: do, does, did, will, would, shall, should; can: can, could, may; must: must
""")

CATENATIVES = senses("""
can: get to, gets to, got to, be able to, able to, allowed to, be allowed to, permitted to
must: have to, has to, had to, need to, needs to, forced to, be forced to, required to
soon: about to, going to; tries: try to, tries to, tried to, trying to, want to, wants to, decide to, decides to
tries: go to, goes to, went to, wanted to
""")

OPENERS = glossary("""
can i: is it possible to, is it legal to, is it ok to, is it allowed to, is it legal for me to, is it possible for me to
can i: is there a window to, is there a chance to, is there time to, is there a way to, is there a window for me to
can i: do i get a chance to, do i have time to, do i have a window to, do i get a window to, do i have a chance to
can i: do i still have time to, do i still get a chance to, am i able to
can they: is it legal for them to, is there a window for them to, do they get a chance to, do they have time to
can they: do they get a window to, does opponent get a chance to, does my opponent get a chance to
so: does that mean, does this mean, that means, is it true that, do you know if, which means, meaning
""")

PREPOSITIONS = senses("""
at: at, in, inside, back in, back at, over at, over in, over on
 on: on; to: to, into, onto, in to, on to, over to, toward, towards; with: with, using, via
from: from, out of, off, off of; by: by; for: for; against: against, vs
from: away from, out from under, back from; to: to join; as: as; of: of; without: without
because: because of, thanks to, due to; through: through; before: before; after: after
beside: next to, beside, alongside
into: into, in to; response: in response to, as a response to, in reaction to, on top of
to: right into, right onto, right to; into: right into; at: right at; on: right on
""")

ADVERBS = senses("""
: just, actually, really, also, too, as well, now, even, legally, directly, straight, simply, automatically, at all
: currently, successfully, definitely, like normal, as normal, as usual, normally, right now, ever, totally
: in that case, in this case, fully, completely, all the way, for sure, by default, straight up, total, in total
: along, myself, yourself, up, either, again too, down, for me, then
already: already; this turn: this turn, that turn; still: still, anyway, anyways, regardless
cheaper: cheaper, 1 cheaper, 2 cheaper, discounted; again: again, a second time, yet again, once more, back again
twice: twice, 2 times, both times, double; both: both; all: all; once: once; only: only; first: first, in time
instead: instead
alone: alone, on her own, on his own, by itself, by himself, by herself, by themselves, on its own, solo
together: together, at once, at the same time, simultaneously; each other: each other; free: for free, free, for 0
response: in response, as a response, as a reaction, in reaction, on top of that, at reaction speed
at once: right away, immediately, instantly, straight away
soon: the same turn, that same turn, on the same turn, in the same turn, same turn
soon: right after that, in one turn, in a turn, later that turn, later this turn
soon: later in the turn, later the same turn
fresh: the turn i play it, the turn it 's played, the turn it is played, the same turn i play it, the turn it comes in
fresh: the same turn i played it, the turn it enters, the turn it comes down, the turn i played it, the turn i play him
fresh: the same turn it comes in, the turn he comes down, the turn she comes down, the same turn it comes down
fresh: the turn i hide it, the turn i hid it, the same turn i hide it, the same turn i hid it, the turn he 's played
combat: in combat, during combat, during a combat, in a combat, in the combat, during the combat, in a fight
combat: during a fight, in the fight, during the fight
amid: mid combat, mid fight, in a combat showdown, during a combat showdown, in the middle of combat
amid: in the middle of a fight
combat: in that fight, in that combat, in the same combat, in battle
combat: in the same fight; amid: halfway through, in the middle of a combat; early: before damage, before combat damage
showdown: in a showdown, during a showdown, during showdown, in the showdown, during the showdown, mid showdown
showdown: in showdown, in showdowns, during showdowns, in the middle of a showdown, in the middle of the showdown
showdown: in the same showdown, all in the same showdown, in that showdown, during that showdown
calm: outside combat, outside of combat, out of combat, outside a showdown, outside of a showdown, outside showdown
calm: outside of showdown, with no showdown, with no showdown going, with no showdown going on
calm: no showdown, outside showdowns, outside of showdowns, without a showdown
over: after combat, after the combat, after the fight, after combat ends
over: once combat ends, when combat ends, after that fight, after that combat, after a combat
over: at the end of combat, after a fight, after combat damage, after damage, after the battle
late: late; later: later, afterwards, afterward, after that, after
earlier: earlier, earlier this turn, earlier in the turn
my turn: on my turn, during my turn, on my own turn, on your turn, in my turn, it 's my turn, during my own turn
my turn: my turn
my turn: in my main phase, during my main phase, on your own turn
their turn: on their turn, during their turn, on my opponent 's turn, during my opponent 's turn, their turn
their turn: on the opponent 's turn, on opponent 's turn, on an opponent 's turn, on my opponents turn
their turn: on opponents turn
their turn: it 's their turn, during the opponent 's turn, it 's not my turn, opponent 's turn, on the opponents turn
their turn: in their main phase, during their main phase, it 's their main phase, on your opponent 's turn
their turn: in their turn
next turn: after the turn ends, after my turn ends, after the turn, next turn, the next turn, on a later turn
next turn: the turn after, the following turn
my next turn: my next turn, on my next turn; their next turn: their next turn, on their next turn
last turn: last turn, a turn ago, on an earlier turn, the turn before, on my last turn, since last turn
turn end: at end of turn, at the end of the turn, at the end of turn, at the end of my turn, when the turn ends
turn end: at turn end, end of turn, between turns
turn start: at the start of my turn, at start of turn, at start of my turn, when my turn starts
turn start: at the start of the turn
turn start: it 's my beginning phase, in my beginning phase, at the beginning of my turn, start of my turn
turn start: at the start of turn, my turn starts
facedown: facedown, from facedown, from hidden, from hiding, out of hiding, from the hidden zone, hidden
present: out, in play, on board, on the board, on my board, on the field, down, on the table, around, up, faceup
chain: on the chain, on the stack, pending, up; gone: gone, lost, wasted; stuck: stuck; finished: over, done
as mighty: as mighty; as buffed: as buffed; back: back, right back; away: away, out, off
on: on, active, live, online; dead: dead
alive: alive; safe: safe
legal: legal, allowed, possible, castable, playable, usable; fine: fine, ok; enough: enough, lethal
last turn: from last turn; fresh: the same turn it came down, the turn it came in, the same turn i cast it from hand
present: anywhere, anywhere on the table, on the whole board, anywhere on the board; peace: no combat, no fight
peace: with no combat, with no fight, without a fight, without combat, without fighting, with no combat going on
soon: the same turn as well, that turn too, this same turn
: exactly, for the first time, for the first time this turn
showdown over: after the showdown, after that showdown, after a showdown; lethal: for lethal
early: before combat; away: out of there; fresh: the turn i make them, the turn i make it, the same turn i get it
fresh: the moment i get it, the turn i get it; extra turn: on the extra turn, in the extra turn, on my extra turn
cheaper: 1 off, 2 off
my turn: it 's my own turn
nothing else: and nothing else, and that 's all, nothing else this turn, and nothing else this turn
defense: on defense, on defence
each: each
yet: yet; vanished: gone for good, gone forever, gone permanently
unopposed: unopposed; uncontrolled: empty, uncontrolled, neutral
fresh: the turn it 's made, the turn it is made; their turn: their main phase, on their main phase
amid: during the combat showdown, in the combat showdown; showdown: during the open showdown, in an open showdown
combat: this fight, this combat, for this fight, for that fight, for this combat, for that combat
thrice: 3 times, thrice; : by mistake, by accident; amid: partway through; chain: waiting
soon: the rest of the turn, for the rest of the turn
elsewhere: after a combat elsewhere
""")

PLACES = senses("""
at here: there, here, in there, over there; to here: in, over, back in, back on; at here: back there, out there
to base: home, back home
across: battlefield to battlefield, from battlefield to battlefield, between battlefields
across: from one battlefield to another, from one battlefield to the other
""")

TIMES = frozenset(
    {
        "combat",
        "amid",
        "early",
        "showdown",
        "calm",
        "over",
        "peace",
        "response",
        "my turn",
        "their turn",
        "next turn",
        "fresh",
        "soon",
        "at once",
        "facedown",
    }
)
"""The adverbs that say when, or how, a card is used."""

STATES = frozenset(
    {
        "buffed",
        "stunned",
        "exhausted",
        "ready",
        "empowered",
        "damaged",
        "mighty",
        "equipped",
        "undamaged",
        "unbuffed",
        "loose",
    }
)

LINKS = senses("""
and: and, but, plus; then: then, and then; so: so, and so, wait so, ok so, wait, ok
if: if, even if, assuming, in case, as long as, say, given that, provided
when: when, whenever, even when, as; while: while, even while; after: after, once, right after, as soon as
though: though, even though, although; since: since, because; before: before
""")

TAGS = senses("""
right: right, correct, yes, yeah, true, is that right, is that true, is that correct, am i right
""")
"""What may follow a statement to make a question of it."""
