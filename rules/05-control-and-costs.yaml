topic: Control, winning, locations and costs
sections:
  - key: control
    numbers: {"1.5": "188", "1.4": "188", "1.3": "185", "1.2": "182", "1.1": "179"}
    title: Control
    summary: Who controls a battlefield, a card or an ability, and how a battlefield becomes contested and changes hands.
    rules:
      - key: control_defined
        numbers: {"1.5": "189", "1.4": "189", "1.3": "186", "1.2": "183", "1.1": "180"}
        says: Control says which player is in charge of an object, and works differently for battlefields.
      - key: battlefield_control
        numbers: {"1.5": "190", "1.4": "190", "1.3": "187", "1.2": "184", "1.1": "181"}
        says: Battlefields are controlled by having units there when a showdown or combat ends.
      - key: control_won_in_play
        numbers: {"1.5": "190.1", "1.4": "190.1", "1.3": "187.1", "1.2": "184.1", "1.1": "181.1"}
        says: Control of a battlefield has to be won during the game.
      - key: one_controller_or_none
        numbers: {"1.5": "190.2", "1.4": "190.2", "1.3": "187.2", "1.2": "184.2", "1.1": "181.2"}
        says: A battlefield has either one controller or none.
      - key: control_can_be_contested
        numbers: {"1.5": "190.3", "1.4": "190.3", "1.3": "187.3", "1.2": "184.3", "1.1": "181.3"}
        says: Control of a battlefield can be contested.
      - key: contested_defined
        numbers: {"1.5": "190.3.a", "1.4": "190.3.a", "1.3": "187.3.a", "1.2": "184.3.a", "1.1": "181.3.a"}
        says: A battlefield becomes contested when a unit turns up there whose controller does not control it.
      - key: arrival_contests
        numbers: {"1.5": "190.3.a.1", "1.4": "190.3.a.1", "1.3": "187.3.a.1", "1.2": "184.3.a.1", "1.1": "181.3.a.1"}
        says: Moving or playing a unit to a battlefield that you do not control contests it, unless it is contested already.
      - key: control_change_contests
        numbers: {"1.5": "190.3.a.2"}
        says: A unit that changes sides at a battlefield contests it for its new controller, unless they control it or it is contested already.
      - key: contested_until_settled
        numbers: {"1.5": "190.3.b", "1.4": "190.3.b", "1.3": "187.3.b", "1.2": "184.3.b", "1.1": "181.3.b"}
        says: Once a showdown or combat has begun, the battlefield stays contested until control is settled.
      - key: contest_abandoned
        numbers: {"1.5": "190.3.b.1", "1.4": "190.3.b.1"}
        says: If the contesting player has no unit left there and nothing has begun, the next cleanup ends the contest.
      - key: contested_starts_showdown
        numbers: {"1.5": "190.3.c", "1.4": "190.3.c", "1.3": "187.3.c", "1.2": "184.3.d", "1.1": "181.3.d"}
        says: Being contested is what leads to a showdown or a combat at a battlefield.
      - key: contested_not_referenced
        numbers: {"1.5": "190.3.d", "1.4": "190.3.d", "1.3": "187.3.d", "1.2": "184.3.e", "1.1": "181.3.e"}
        says: Cards cannot refer to the contested status.
      - key: control_established
        numbers: {"1.5": "190.4", "1.4": "190.4", "1.3": "187.4", "1.2": "184.4", "1.1": "181.4"}
        says: A player takes control of a contested battlefield by having units there as its showdown or combat ends.
      - key: control_kept_by_units
        numbers: {"1.5": "190.4.a", "1.4": "190.4.a", "1.3": "187.4.a", "1.2": "184.4.a", "1.1": "181.4.a"}
        says: Outside combat, a player keeps a battlefield for as long as they have a unit there.
      - key: control_frozen_in_showdown
        numbers: {"1.5": "190.4.b", "1.4": "190.4.b", "1.3": "187.4.b", "1.2": "184.3.c", "1.1": "181.3.c"}
        says: During a showdown or combat at a battlefield, control of it changes only when those steps say so.
      - key: control_lost_when_empty
        numbers: {"1.5": "190.4.c", "1.4": "190.4.c", "1.3": "187.4.c", "1.2": "184.4.c", "1.1": "181.4.c"}
        says: A player without units at a battlefield loses it at a cleanup in an Open State, unless a showdown or combat is going on there.
      - key: control_is_constant
        numbers: {"1.5": "190.5", "1.4": "190.5", "1.3": "187.5", "1.2": "184.5", "1.1": "181.5"}
        says: Control is a lasting state, not a momentary event.
      - key: battlefield_ability_control
        numbers: {"1.5": "190.6", "1.4": "190.6", "1.3": "187.6", "1.2": "184.6", "1.1": "181.6"}
        says: Who controls a battlefield decides who controls its abilities.
      - key: controller_runs_abilities
        numbers: {"1.5": "190.6.a", "1.4": "190.6.a", "1.3": "187.6.a", "1.2": "184.6.a", "1.1": "181.6.a"}
        says: A battlefield's controller controls its abilities and makes their choices, unless an ability names someone else.
      - key: turn_player_runs_uncontrolled
        numbers: {"1.5": "190.6.b", "1.4": "190.6.b", "1.3": "187.6.b", "1.2": "184.6.b", "1.1": "181.6.b"}
        says: The Turn Player handles the abilities of an uncontrolled battlefield as though they controlled them.
      - key: chooser_controls_ability
        numbers: {"1.5": "190.6.c", "1.4": "190.6.c"}
        says: When a battlefield's ability gives a certain player the choice, that player controls the ability.
      - key: battlefield_you
        numbers: {"1.5": "190.6.d", "1.4": "190.6.d", "1.3": "187.6.c", "1.2": "184.6.c", "1.1": "181.6.c"}
        says: '"You" on a battlefield is its controller; with no controller, instructions for "you" are ignored.'
      - key: control_of_objects
        numbers: {"1.5": "191", "1.4": "191", "1.3": "188", "1.2": "185", "1.1": "182"}
        says: Anything other than a battlefield is controlled by the player who put it into play.
      - key: legend_controller
        numbers: {"1.5": "191.1"}
        says: Each player controls their own Champion Legend.
      - key: player_becomes_controller
        numbers: {"1.5": "191.2", "1.4": "191.1", "1.3": "188.1", "1.2": "185.1", "1.1": "182.1"}
        says: Playing, hiding or creating something makes you its controller.
      - key: spell_controller_decides
        numbers: {"1.5": "191.3", "1.4": "191.2", "1.3": "188.2", "1.2": "185.2", "1.1": "182.2"}
        says: A spell's controller picks its targets and modes and pays for it.
      - key: permanent_controller
        numbers: {"1.5": "191.4", "1.4": "191.3", "1.3": "188.3", "1.2": "185.3", "1.1": "182.3"}
        says: A permanent or rune enters under the control of the player who put it there, who makes its decisions.
      - key: ability_controller
        numbers: {"1.5": "191.5", "1.4": "191.4", "1.3": "188.4", "1.2": "185.4"}
        says: An ability is controlled by the player who plays it, who picks its targets and modes and pays for it.
      - key: source_controller_controls
        numbers: {"1.5": "191.5.a", "1.4": "191.4.a", "1.3": "188.4.a", "1.2": "185.4.a"}
        says: An ability normally has the same controller as its source.
      - key: off_board_owner_controls
        numbers: {"1.5": "191.5.a.1", "1.4": "191.4.a.1"}
        says: An ability of a card off the board is controlled by the card's owner.
      - key: activating_player_controls
        numbers: {"1.5": "191.5.a.2"}
        says: When others may play an ability, the one who plays it controls it.
      - key: ability_keeps_controller
        numbers: {"1.5": "191.5.b", "1.4": "191.4.b", "1.3": "188.4.b", "1.2": "185.4.b"}
        says: An ability keeps its controller when its source changes sides.
      - key: controller_any_object
        numbers: {"1.5": "192", "1.4": "192", "1.3": "189", "1.2": "186", "1.1": "183"}
        says: '"Controller" means the same for every object, however control was gained.'

  - key: winning
    numbers: {"1.5": "193", "1.4": "193"}
    title: Winning
    summary: A player wins at a cleanup by having the Victory Score, normally 8, and the outright lead.
    rules:
      - key: win_by_points
        numbers: {"1.5": "194", "1.4": "194"}
        says: Points are the usual way to win.
      - key: sources_of_points
        numbers: {"1.5": "194.1", "1.4": "194.1"}
        says: Points come from holding, conquering, card effects and an opponent's Burn Out.
      - key: point_from_hold
        numbers: {"1.5": "194.1.a", "1.4": "194.1.a"}
        says: Holding a battlefield earns a point.
      - key: point_from_conquer
        numbers: {"1.5": "194.1.b", "1.4": "194.1.b"}
        says: Conquering a battlefield earns a point.
      - key: point_from_effect
        numbers: {"1.5": "194.1.c", "1.4": "194.1.c"}
        says: A spell or ability can award points directly.
      - key: point_from_burn_out
        numbers: {"1.5": "194.1.d", "1.4": "194.1.d"}
        says: A player who burns out gives an opponent of their choice a point.
      - key: win_needs_lead
        numbers: {"1.5": "194.2", "1.4": "194.2"}
        says: A player wins at a cleanup if they have reached the Victory Score and are ahead of everyone else.
      - key: higher_score_wins
        numbers: {"1.5": "194.2.a", "1.4": "194.2.a"}
        says: When several players have reached the Victory Score, the one with most points wins.
      - key: tie_plays_on
        numbers: {"1.5": "194.2.b", "1.4": "194.2.b"}
        says: A tie at or above the Victory Score wins nothing, and play goes on until someone leads at a cleanup.
      - key: victory_score
        numbers: {"1.5": "194.3", "1.4": "194.3"}
        says: The Victory Score is normally 8.
      - key: victory_score_altered
        numbers: {"1.5": "194.3.a", "1.4": "194.3.a"}
        says: A mode or a card can change the Victory Score.
      - key: points_never_negative
        numbers: {"1.5": "194.4", "1.4": "194.4"}
        says: A score never drops below 0.
      - key: no_points_to_lose
        numbers: {"1.5": "194.4.a", "1.4": "194.4.a"}
        says: A player on 0 points who would lose some loses nothing.
      - key: no_loss_no_trigger
        numbers: {"1.5": "194.4.b", "1.4": "194.4.b"}
        says: Abilities that watch for lost points do not trigger for a player who had none.
      - key: win_by_effect
        numbers: {"1.5": "195", "1.4": "195"}
        says: A player also wins when a card says so or when everyone else has left the game.
      - key: lose_by_effect
        numbers: {"1.5": "195.1", "1.4": "195.1"}
        says: A player whom an effect makes lose leaves the game at once.
        see: [removal_of_player]
      - key: win_ends_game
        numbers: {"1.5": "196", "1.4": "196"}
        says: The game is over as soon as someone wins.

  - key: locations
    numbers: {"1.5": "197", "1.4": "197"}
    title: Locations
    summary: The locations are the bases and the battlefields.
    rules:
      - key: location_defined
        numbers: {"1.5": "198", "1.4": "198"}
        says: A location is a place where permanents and runes can be.
      - key: bases_and_battlefields
        numbers: {"1.5": "198.1", "1.4": "198.1"}
        says: Every base and every battlefield is a location.
      - key: location_is_characteristic
        numbers: {"1.5": "198.2", "1.4": "198.2"}
        says: Effects can refer to where a permanent is.
      - key: location_at_itself
        numbers: {"1.5": "199", "1.4": "199"}
        says: An object that is a location is also at that location.
      - key: battlefield_at_itself
        numbers: {"1.5": "199.1", "1.4": "199.1"}
        says: A battlefield is both a place and an object in that place.
      - key: locations_for_moves
        numbers: {"1.5": "200", "1.4": "200"}
        says: Moves start and end at locations.

  - key: costs
    numbers: {"1.5": "201", "1.4": "201"}
    title: Costs
    summary: 'A cost is what is given to get an effect: a base cost, an additional cost, a cost inside an instruction, or a cost put on an action.'
    rules:
      - key: cost_defined
        numbers: {"1.5": "202", "1.4": "202"}
        says: A cost is a payment or an action demanded in exchange for an effect.
      - key: no_payment_no_effect
        numbers: {"1.5": "203", "1.4": "203"}
        says: An effect with a cost happens only if the cost is paid.
      - key: paying_is_acting
        numbers: {"1.5": "203.1", "1.4": "203.1"}
        says: To pay a cost is to perform the action that it names.
      - key: replaced_cost_paid
        numbers: {"1.5": "203.2", "1.4": "203.2"}
        says: A cost counts as paid even when its action is replaced by something else.
      - key: impossible_cost_unpaid
        numbers: {"1.5": "203.3", "1.4": "203.3"}
        says: A cost whose action is impossible cannot be paid, so its effect does not happen.
      - key: kinds_of_cost
        numbers: {"1.5": "204", "1.4": "204"}
        says: Costs are base costs, additional costs, costs within instructions or applied costs.
      - key: base_cost
        numbers: {"1.5": "204.1", "1.4": "204.1"}
        says: The base cost is what a card or ability itself demands in order to be finalized.
      - key: card_base_cost
        numbers: {"1.5": "204.1.a", "1.4": "204.1.a"}
        says: A card's base cost is the one printed in its corner.
      - key: activated_base_cost
        numbers: {"1.5": "204.1.b", "1.4": "204.1.b"}
        says: An activated ability's base cost is what stands before the colon, or the option picked if there are several.
      - key: triggered_base_cost
        numbers: {"1.5": "204.1.c", "1.4": "204.3.a"}
        says: A "do X to do Y" that opens a trigger's effect makes X its base cost, due on finalizing.
      - key: additional_cost
        numbers: {"1.5": "204.2", "1.4": "204.2"}
        says: An additional cost comes on top of the base cost and is labelled as such.
      - key: additional_cost_due
        numbers: {"1.5": "204.2.a", "1.4": "204.2.a"}
        says: Additional costs are due along with the base cost, before the card or ability is finalized.
      - key: cost_within_instruction
        numbers: {"1.5": "204.3", "1.4": "204.3"}
        says: In "do X to do Y", X is a cost within an instruction.
      - key: paid_on_resolution
        numbers: {"1.5": "204.3.a", "1.4": "204.3.b"}
        says: A "do X to do Y" cost is paid on resolution, except at the very start of a trigger's effect.
      - key: applied_cost
        numbers: {"1.5": "204.4", "1.4": "204.4"}
        says: An applied cost is one that a passive ability puts on a game action.
      - key: applied_cost_buys_action
        numbers: {"1.5": "204.4.a", "1.4": "204.4.a"}
        says: What an applied cost buys is the action it was put on.
      - key: applied_cost_no_chain
        numbers: {"1.5": "204.4.b", "1.4": "204.4.b"}
        says: An applied cost is paid while the action is taken, with no chain and no chance to respond.
      - key: add_for_applied_cost
        numbers: {"1.5": "204.4.b.1", "1.4": "204.4.b.1"}
        says: Reaction abilities that add resources can be used to meet an applied cost.
      - key: applied_cost_unpaid
        numbers: {"1.5": "204.4.c", "1.4": "204.4.c"}
        says: A player who does not pay an applied cost cannot take the action.
      - key: payment_not_cost
        numbers: {"1.5": "205", "1.4": "205"}
        says: '"You may pay X. If you do" is an action and not a cost, so what follows needs the payment really to happen.'
      - key: printed_cost_counts
        numbers: {"1.5": "206", "1.4": "206", "1.3": "131.4", "1.2": "130.4", "1.1": "130.4"}
        says: An effect that reads a card's cost sees the printed or copied cost, whatever was really paid.
      - key: ability_cost_counts
        numbers: {"1.5": "206.1", "1.4": "206.1"}
        says: An effect that reads an ability's cost sees its unmodified base cost, unless it says otherwise.
