"""The words that players use when a rule is what they need, by the rule's key. They are searched with its statement."""

_TABLE = """
card_beats_rules: card says otherwise, overrides, contradicts the rulebook, exception
prohibition_beats_permission: can't versus can, locked out, forbidden, stops me from playing, blocked, not allowed
do_as_much: not enough, fewer, only one, nothing to, empty, partially, still do the rest
goes_to_owner: stolen unit dies or is bounced, whose trash, whose hand, whose deck, owner
cards_within_identity: run off colour cards, splash, legend's colours, red green blue orange purple yellow deck
main_deck_minimum: deck size, forty 40 cards, bigger deck
three_copy_limit: how many copies, playset, max, same name, different versions
same_name_is_chosen: other copies of my chosen champion, champ from the deck
three_signatures_total: how many signature spells in a deck
twelve_runes: rune split, how many runes in the rune deck
one_facedown_card: two hidden cards at one battlefield, second, replace, swap out
facedown_needs_control: where can i hide, base, contested, uncontrolled
trash_is_public: look through, check opponent's trash
champion_does_not_return: champion died, back to champion zone, replay, commander
play_from_champion_zone: play chosen champion, counts as from hand
hand_size_public: how many cards in hand, count, tell, ask, maximum hand limit
setup_battlefields: pick, reveal battlefields before drawing, start of game
mulligan: redraw, starting hand, put back, shuffle, bottom
new_object: bounced, replayed, banished and comes back, blink, flicker, reset, keeps, remembers, same unit
private_information: look at, peek, see, show opponent, hand, facedown, check
category_means_on_board: in trash, in hand, counts as unit or gear
condition_covers_sentence: if, then, condition applies to both parts
damage_per_unit: health, hp, damage lowers reduces might, wounded, hurt, hits for less
lethal_damage_defined: zero 0 might dies, dead, survive, needs at least 1 damage to kill
damage_reaching_might: damaged then shrunk, might reduced, debuff, loses bonus, dies, dead
negative_might_zero: below zero 0, negative, minus
when_damage_heals: damage stays, carries over, lingers, persists, reset, full health, between fights
units_enter_exhausted: summoning sickness, attack or move the turn it is played, comes in ready
standard_move_not_showdown: move more units in, reinforce, join, walk away, run, middle of showdown or combat
standard_move_exhausts: exhausted unit moves, move again, twice, readied, attack again
group_move: several units together, at once, one at a time, gang up, different places
standard_move_destinations: battlefield to battlefield, other, directly, across, back to base
gear_enters_ready: use gear right away, same turn it is played, comes in
gear_ability_timing: use activate gear on opponent's turn, in showdown, in response
spell_default_timing: base speed, slow, sorcery, normal spell, no keyword, showdown
resolution_uninterrupted: in between, middle of a spell, halfway, respond between parts, each hit
basic_rune_abilities: exhaust and recycle the same rune, exhausted rune for power, float, pay both
pool_empties: floating energy, leftover, carry over, keep, next phase, lasts, unspent
open_battlefield: open means empty, unoccupied, uncontrolled
token_not_card: token counts as a card, recruit, sprite, gold
tokens_are_played: making, creating, spawning, summoning a token counts as playing a unit, trigger
token_cost_zero: token's cost, energy
token_ceases_to_exist: token bounced, hand, trash, disappears, vanishes, recycled, banished
arrival_contests: pull, drag, push enemy unit onto a battlefield, who contests
control_frozen_in_showdown: still control while contested, during combat, leave and come back, defend, reconquer
control_lost_when_empty: last only unit leaves or dies, keep battlefield, lose control, empty, still mine
controller_runs_abilities: battlefield effect, who gets, uses, benefits, both players, brought
ability_controller: who controls the trigger, who decides, stolen
point_from_effect: point from a card or ability, win
win_needs_lead: both reach 8, tie, same time, draw
impossible_cost_unpaid: nothing to pay with, can't afford, no cards to discard, no unit to kill
printed_cost_counts: reduced, discounted, paid less, printed original cost, costs no more than, extra cost counts
showdown_needs_action: play unit, gear, normal spell or ability in the middle of a fight, showdown, combat
closed_needs_reaction: respond, answer with an action, onto the chain, in response
receiving_priority: when do i get priority, window, chance to react, opponent's turn, pass
focus_defined: focus versus priority, whose go
awaken_readies: when runes and units ready, refresh, start of turn, opponent's turn
beginning_effects: start of turn, before scoring, hold, order, beginning phase
turn_player_holds: hold point at start of turn, keep battlefield
channel_what_remains: rune deck empty, out of runes, all twelve
only_turn_player_acts: on opponent's turn, their main phase, reaction out of nowhere, open state, any time
empty_battlefield_showdown: walk into empty open battlefield, is it combat, attack, attacker, triggers
showdown_turns_into_combat: surprise defense, jump in, move in during their showdown at an empty battlefield
end_of_turn_effects: end of turn trigger, respond, react before turn ends
this_turn_expires: wears off, falls off, lasts, how long, until end of turn, heal first
cleanup_after_item_leaves: die between spells, right away, before next chain item resolves
no_cleanup_mid_resolution: dies in the middle of a spell, between hits, first instance
newcomer_gains_designation: arrives late, joins, moved or played into combat, attacker or defender
absent_loses_designation: leaves combat, moved out, still attacker or defender, loses assault shield
cleanup_lethal_damage: when does it die, dead, lethal, same time, save after damage, pump in time
cleanup_loses_control: lose battlefield when last unit is gone, chain still resolving
cleanup_removes_hidden: hidden facedown card when i lose or leave the battlefield, discarded, trashed
cleanup_opens_combat: second combat, new showdown starts after the chain, wait
finalize_oldest_pending: cards played by an effect, order, who first, pending
resolves_immediately: respond, react, counter when a unit or gear is played, window, drops, uses the chain
priority_after_finalizing: who responds first, hold priority
respond_to_own_item: hold priority, own spell, two reactions in a row, back to back
all_passed_resolve: both pass, change my mind, too late, take back pass
newest_item_resolves: order, which resolves first, last in first out, in response, before it resolves, pump, save
priority_after_resolving: add to the chain after top one resolves, between, locked, whole chain, just drew
showdown_bars_abilities: use legend or ability during showdown, fight
showdown_begins: does a spell start a showdown, when is there a showdown
contester_gains_focus: who goes, plays, acts first in showdown, move in, attacker or defender
focus_passes_after_chain: two actions in a row, after my action resolves, whose go, again
trigger_chain_keeps_focus: after attack or defend triggers, initial chain, who has focus
all_passed_showdown_ends: both pass, passed, still play something, showdown over, go to damage
showdown_establishes_control: take empty battlefield, conquer, score, point, opponent's turn
played_when_complete: when is a card considered played
valid_play_locations: where play unit, straight directly to a battlefield, from hand, contested, attacking, base
choose_move_destination: declare where it moves, when, destination
valid_move_destination: spell moves a unit anywhere, battlefield to battlefield, same place
choose_objects_now: when declare, announce, pick targets, on cast or resolution
criteria_not_choice: all units, each, board wipe, sweep, area, aoe, played later, target
triggers_choose_later: unit's play effect without a target, still play the unit
targets_required: play with no target, nothing there, empty board, just to draw, for the other effect
target_right_zone: unit in base, legend, rune, trash, spell, what can it hit
target_meets_restrictions: legal target, aim, hit, at a battlefield, in base, might or less, own unit, enemy
what_is_target: does it target, count as choosing, deflect
cost_not_target: killing, sacrificing as a cost, choose, target
automatic_not_target: all, every unit, wipe, doesn't choose, deflect, can't be chosen
others_choice_not_target: each player kills or picks their own, edict, deflect, target
up_to_allows_zero: up to, any number, fewer, only one, zero, none, no targets
split_amounts_on_resolution: divide, split, spread damage, when decide amounts
choices_are_final: change, switch, pick a new target, redirect
other_choices_on_resolution: decide when it resolves, choose later
ignored_cost_extras_apply: free, ignoring cost, still pay accelerate, repeat, deflect, additional, power
mandatory_cost_required: must kill, discard, sacrifice to play, without
apply_cost_increases: costs more, tax
apply_discounts: cheaper, cost reduction, costs less, reduce, stack, free
discount_minimum_own: two discounts, minimum of 1, down to zero 0, free
discount_additional_costs: discount reduces repeat, accelerate, deflect
add_while_paying: use seal, gold, rune while paying
pay_other_costs: respond to the cost, sacrifice, kill, discard as cost
replaced_payment_counts: unit killed as cost is saved, still paid
illegal_play_undone: illegal play, undo, can't pay
resolves_despite_targets: fizzle, whole spell, rest still happens, still draw
illegal_target_defined: target moved, bounced, flashed, pumped, gone in response, dodge, fizzle, miss
target_legal_again: moves away and back, still hit
illegal_target_untouched: fizzle, target gone, dies, leaves, still draw, still damage
remaining_targets_affected: one of two targets removed, other still hit
partial_instruction: empty hand, discard then draw, only part, still get
null_information: source killed, removed, bounced in response to trigger, its might, still deals damage
linked_instruction_ignored: its controller draws, target gone, still draw, second part
negated_link_continues: saved, replaced, didn't die, still draw
if_you_do_action: if you do, didn't happen, prevented
referent_read_on_execution: here, my might, moved away with trigger on chain, pump in response, checked when resolves
passive_if_or_while: always on, continuous, while, alone, turns off, as soon as, uses the chain
passive_needs_board: passive works from base, trash, hand, facedown, after it dies, exhausted, stunned
replaced_never_happened: saved instead, counts as dying, death, killed, triggers
simultaneous_events: die at the same time, together
replacement_order: two saves, both, which one is used, pick
simultaneous_replaced_separately: several units die at once, which is saved, choose, all
activated_has_colon: is it activated or triggered, exhaust ability
activated_uses_chain: respond to, counter a legend or gear ability
activation_timing: use legend, gear ability, equip on opponent's turn, as reaction, in response, speed, when
nth_time_simultaneous: first time each turn, second card, already happened before it was played
trigger_if_clause: condition checked when triggered, no longer true, if alone, changes in response
arriving_source_triggers: sees itself, counts itself, own play, second card
departing_source_misses: dies at the same time, together, sees the others die, still triggers
trigger_goes_on_chain: respond, react to trigger, effect, ability, immediate, uses the chain
optional_trigger: may, optional, have to, skip, decline, forced, mandatory
trigger_opening_cost: when pay for trigger, exhaust, spend, upfront, multiple times
order_own_triggers: order, sequence, stack my triggers, which first, both at once
triggers_in_turn_order: both players trigger, whose resolves first, mine or theirs
play_effect: when you play me, one time, enters, from trash, by an effect, again
targeting_effect_timing: when you choose, targeted, triggers before spell resolves, even if countered
conquer_effect_sources: when i conquer, must be there, survive, trigger
conquer_triggers_without_point: conquer effect with no point, at 7, draw instead
hold_effect_sources: when i hold, when you hold, trigger
attack_trigger_timing: when i attack, empty battlefield, joins late, moved in, triggers
attack_trigger_once: attack trigger again, twice, leave and come back
defend_trigger_timing: when i defend, played, flipped or moved in, triggers
trigger_names_zone: triggers from trash, comes back, discarded
reflexive_is_pending: do this, respond between, separate chain item
delayed_only_in_window: next spell, next unit, this turn, wasted, used up
delayed_outlives_source: later this turn, source dies, leaves, still happens
trigger_without_targets: trigger with no legal target
trigger_must_choose: forced, have to target my own unit, only target, mandatory
decline_trigger_cost: refuse to pay deflect for a trigger
react_to_ability: respond to ability, kill source, stop it
when_you_means_responsible: when you kill, move, stun, recycle, opponent does it, who counts
exhaust_cost_needs_ready: already exhausted, use ability twice, again, same turn, once per turn
already_ready: ready a ready unit, trigger
recycle_defined: bottom of deck, recycle means
zero_damage_not_dealt: 0 damage counts as dealt
unit_deals_not_spell: units fight, deal damage to each other, spell damage, bonus, combat damage, source
play_by_effect: play from trash, deck, banishment by an effect, timing, pay
play_trigger_on_resolution: when you play a spell, card, trigger before or after it resolves
countered_no_play_trigger: countered, defied spell still triggers, counts as played
played_means_finalized: cards played this turn, count, countered
discard_as_many: empty hand, no cards, discard, still draw
already_stunned: stun twice, again, trigger
stun_wears_off: how long stun lasts, next turn
stunned_deals_nothing: stunned unit still moves, triggers, abilities, holds, conquers, deals damage
stunned_keeps_might: kill stunned unit, full might
reveal_defined: look versus reveal, top of deck, draw
countered_does_nothing: counter, defy, stops, goes to trash
counter_no_refund: countered, runes back, refund, cost still paid
already_buffed: buff again, twice
banish_not_kill: banish counts as dying, deathknell
damage_kill_credited: kill with a spell, damage finishes, who killed, counts as kill
add_resolves_at_once: respond to seal, gold, rune, adding energy or power, counter
burn_out_steps: run out of cards, empty deck, lose, mill, reshuffle, opponent gains point
looking_no_burn_out: look, reveal top cards, fewer left in deck
double_fixed_amount: doubled might, later pump
swap_by_difference: swap, switch might, buffs, equipment, afterwards
prevent_reduces_damage: block, absorb, prevent next damage, second hit
what_is_move: counts as a move, swap, spell, played, move trigger
move_no_chain: respond, react to a move, stop it
move_by_effect: spell moves exhausted unit, without ganking, exhausts
recall_no_move_triggers: sent home, recalled, counts as move, trigger
recall_ignores_move_bans: can't move to base, still recalled, sent back
recall_keeps_state: recalled, saved, keeps buff, gear, damage, exhausted
combat_begins: another combat during this one, two at once
turn_player_picks_combat: two showdowns, combats, which first
attacker_defined: who is attacking, defending, pulled, dragged enemy in, on my turn
designations_given: counts as attacking, defending, outside combat, spell
combat_trigger_order: attack trigger and defend trigger, whose resolves first, initial chain
damage_needs_both_sides: all attackers or defenders gone, removed, leave, does combat still happen
combat_damage_simultaneous: hit back, strike first, both die, trade
lethal_before_next: split, spread, divide, distribute combat damage among several, who picks
no_overassignment: overkill, excess, extra damage on one unit
no_window_after_damage: react, flip, play after combat damage, before units die, too late
combat_heals_units: heal after combat, before deathknell, everywhere, base
attackers_recalled: both sides survive, tie, nobody dies, stunned, sent home, who keeps battlefield
chain_before_result: deathknell in combat before conquer
combat_won: counts as winning combat, enemy leaves
empty_becomes_uncontrolled: everything dies, both wiped, trade, who gets battlefield
combat_conquers: win fight, conquer, point
defender_can_conquer: win as defender, score on opponent's turn
conquer_defined: is it a conquer, point for defending, retake, take back, opponent's turn
hold_defined: hold, keep, start of turn point
score_once_per_turn: same battlefield twice, again, hold then conquer, retake, another point
final_point_other_sources: at 7, win by holding, by effect, game
final_point_or_draw: at 7, 6, conquer one or both battlefields to win, draw instead, game
win_at_cleanup: win immediately, right away, respond
copy_replaces_traits: copy, clone, reflection gets text, cost, might, play effect
modifications_not_copied: copy gets buffs, gear, damage, pump
snapshot: minimum of 1, debuff, shrink, minus, then pump or buff afterwards, math, what might, later
increases_then_decreases: order of plus and minus might, math
duel_first_turn: going first or second, on the draw, extra rune, first turn
match_setup: best of three, reuse battlefield, next game
play_on_teammate_turn: 2v2 partner's turn, help
control_not_shared: 2v2 partner's battlefield, units
spend_buff: cash, spend, use up a buff
one_buff_limit: two buffs, stack, second, more than one
buff_gives_might: buff permanent, stays, is plus might a buff
becomes_mighty: reaches 5, played already mighty, assault, pump, again
mighty_current_might: mighty with buff, assault, shield, gear
bonus_per_deal: extra damage each hit, instance, target
attached_rules_text_inactive: re equip, move, shift equipment to another unit, unequip
attached_targetable: destroy, kill, bounce equipped gear
bearer_leaves_detaches: equipped unit dies, bounced, where equipment goes
friendly_defined: himself, herself, itself, counts as friendly, own
alone_defined: alone, lone, solo, only unit
remake_all_choices: steal, redirect spell, new targets
untargetable_not_legal: can't be chosen, hexproof, immune
accelerate_paid_on_play: pay accelerate later, afterwards, from an effect
action_in_showdowns: action on opponent's turn, in their showdown
assault_needs_designation: assault when defending, empty battlefield, outside combat, spells
deathknell_death_replaced: saved, recalled, still get deathknell
deathknell_remembers: deathknell location, alone, might when it died
deflect_costs_power: pay deflect twice, each time, own spells, abilities, triggers, tax
hidden_defined: hide and flip same turn, right away, cost, free, where, when
hiding_not_playing: hiding counts as playing, legion, trigger, respond
facedown_play_chains: counter, defy, respond to card played from facedown, counts as played
hidden_permanent_there: hidden unit or gear enters where
hidden_spell_targets: facedown hidden spell hits other battlefield, base, elsewhere, anywhere, only here
hidden_play_effect_targets: flipped hidden unit's effect, other battlefield, base
hidden_played_normally: hidden card from hand, hard cast, without hiding, speed
hidden_gains_reaction: flip in response, opponent's turn, showdown elsewhere, before it is lost
legion_counts_finalized: turn on legion, countered, token, hidden, itself, another card
reaction_card: play reaction in response, any time, opponent's turn
shield_needs_designation: shield against spells, attacking, outside combat
tank_only_assignment: tank against spells, abilities
temporary_kills: temporary sprite dies before hold, scoring, respond, save
equip_targets: equip counts as choosing, respond
repeat_executes_again: repeat twice, respond between, counter both
repeat_choices_may_differ: repeat same or different target, mode
repeat_played_once: repeat counts as two spells, triggers twice
"""
WORDS = dict(line.split(": ") for line in _TABLE.strip().splitlines())
