topic: The turn
sections:
  - key: playing_the_game
    numbers: {"1.5": "300", "1.4": "300", "1.3": "300", "1.2": "300", "1.1": "300"}
    title: Playing the Game
    summary: 'The second part of the rulebook: turns, chains, playing cards, abilities, actions, combat, scoring and layers.'
    nothing_to_run: A heading over rules 301 to 652.
    rules: []

  - key: the_turn
    numbers: {"1.5": "301", "1.4": "301", "1.3": "301", "1.2": "301", "1.1": "301"}
    title: The Turn
    summary: Players take turns of fixed phases, and actions happen one at a time.
    rules:
      - key: turns_until_win
        numbers: {"1.5": "302", "1.4": "302", "1.3": "302", "1.2": "302", "1.1": "302"}
        says: Turns follow one another until somebody wins.
      - key: phases_fixed
        numbers: {"1.5": "303", "1.4": "303", "1.3": "303", "1.2": "303", "1.1": "303"}
        says: Phases come in a fixed order, but within one a player acts in any order they like.
      - key: one_action_at_once
        numbers: {"1.5": "303.1", "1.4": "303.1", "1.3": "303.1", "1.2": "303.1", "1.1": "303.1"}
        says: Each game action is finished before the next begins.
      - key: no_simultaneous_actions
        numbers: {"1.5": "303.2", "1.4": "303.2", "1.3": "303.2", "1.2": "303.2", "1.1": "303.2"}
        says: Two game actions never happen at the same moment.
      - key: simultaneous_in_turn_order
        numbers: {"1.5": "303.2.a", "1.4": "303.2.a", "1.3": "303.2.a", "1.2": "303.2.a", "1.1": "303.2.a"}
        says: Things that come due together are taken in turn order, beginning with the Turn Player.
      - key: turn_player
        numbers: {"1.5": "304", "1.4": "304", "1.3": "304", "1.2": "304", "1.1": "304"}
        says: Whoever's turn it is, is the Turn Player.
      - key: phase_ends_when_idle
        numbers: {"1.5": "305", "1.4": "305", "1.3": "305", "1.2": "305", "1.1": "305"}
        says: A phase or step ends once the chain is empty and the Turn Player has nothing more to do.
      - key: turn_player_changes
        numbers: {"1.5": "306", "1.4": "306", "1.3": "306", "1.2": "306", "1.1": "306"}
        says: The Turn Player changes after the last phase of the turn.

  - key: states_of_turn
    numbers: {"1.5": "307", "1.4": "307", "1.3": "307", "1.2": "307", "1.1": "307"}
    title: States of the Turn
    summary: The turn is Neutral or Showdown, and Open or Closed; the state decides what may be played.
    rules:
      - key: neutral_or_showdown
        numbers: {"1.5": "308", "1.4": "308", "1.3": "308", "1.2": "308", "1.1": "308"}
        says: The turn is always in a Neutral State or in a Showdown State.
      - key: showdown_state
        numbers: {"1.5": "308.1", "1.4": "308.1", "1.3": "308.1", "1.2": "308.1", "1.1": "308.1"}
        says: It is a Showdown State while a showdown or combat is under way.
      - key: showdown_needs_action
        numbers: {"1.5": "308.1.a", "1.4": "308.1.a", "1.3": "308.1.a", "1.2": "308.1.a", "1.1": "308.1.a"}
        says: In a showdown, a card or ability needs Action or Reaction to be played.
      - key: neutral_state
        numbers: {"1.5": "308.2", "1.4": "308.2", "1.3": "308.2", "1.2": "308.2", "1.1": "308.2"}
        says: It is a Neutral State while no showdown or combat is under way.
      - key: open_or_closed
        numbers: {"1.5": "309", "1.4": "309", "1.3": "309", "1.2": "309", "1.1": "309"}
        says: The turn is always in an Open State or in a Closed State.
      - key: closed_state
        numbers: {"1.5": "309.1", "1.4": "309.1", "1.3": "309.1", "1.2": "309.1", "1.1": "309.1"}
        says: It is a Closed State while there is a chain.
      - key: closed_needs_reaction
        numbers: {"1.5": "309.1.a", "1.4": "309.1.a", "1.3": "309.1.a", "1.2": "309.1.a", "1.1": "309.1.a"}
        says: While there is a chain, a card or ability needs Reaction to be played.
      - key: open_state
        numbers: {"1.5": "309.2", "1.4": "309.2", "1.3": "309.2", "1.2": "309.2", "1.1": "309.2"}
        says: It is an Open State while there is no chain.
      - key: four_states
        numbers: {"1.5": "310", "1.4": "310", "1.3": "310", "1.2": "310", "1.1": "310"}
        says: The two pairs of states combine into four.
      - key: neutral_open
        numbers: {"1.5": "310.1", "1.4": "310.1", "1.3": "310.1", "1.2": "310.1", "1.1": "310.1"}
        says: Neutral Open means no showdown and no chain.
      - key: default_timing
        numbers: {"1.5": "310.1.a", "1.4": "310.1.a", "1.3": "310.1.a", "1.2": "310.1.a", "1.1": "310.1.a"}
        says: Without Action or Reaction, you play cards and abilities only on your own turn, holding priority, with no chain and no showdown.
      - key: neutral_closed
        numbers: {"1.5": "310.2", "1.4": "310.2", "1.3": "310.2", "1.2": "310.2", "1.1": "310.2"}
        says: Neutral Closed means a chain outside any showdown.
      - key: showdown_open
        numbers: {"1.5": "310.3", "1.4": "310.3", "1.3": "310.3", "1.2": "310.3", "1.1": "310.3"}
        says: Showdown Open means a showdown with no chain.
      - key: showdown_closed
        numbers: {"1.5": "310.4", "1.4": "310.4", "1.3": "310.4", "1.2": "310.4", "1.1": "310.4"}
        says: Showdown Closed means a chain during a showdown.

  - key: priority_and_focus
    numbers: {"1.5": "311", "1.4": "311", "1.3": "311", "1.2": "311", "1.1": "311"}
    title: Priority and Focus
    summary: Priority is the right to act now; focus is the right to start a chain in a showdown.
    rules:
      - key: one_has_priority
        numbers: {"1.5": "312", "1.4": "312", "1.3": "312", "1.2": "312", "1.1": "312"}
        says: No more than one player has priority at a time.
      - key: priority_defined
        numbers: {"1.5": "312.1", "1.4": "312.1", "1.3": "312.1", "1.2": "312.1", "1.1": "312.1"}
        says: Only the player with priority may act of their own accord.
      - key: priority_allows_actions
        numbers: {"1.5": "312.1.a", "1.4": "312.1.a", "1.3": "312.1.a", "1.2": "312.1.a", "1.1": "312.1.a"}
        says: The player with priority may take any action whose timing fits.
      - key: no_priority_no_actions
        numbers: {"1.5": "312.1.b", "1.4": "312.1.b", "1.3": "312.1.b", "1.2": "312.1.b", "1.1": "312.1.b"}
        says: While nobody has priority, nobody may act of their own accord.
      - key: instructed_without_priority
        numbers: {"1.5": "312.1.b.1", "1.4": "312.1.b.1", "1.3": "312.1.b.1", "1.2": "312.1.b.1", "1.1": "312.1.b.1"}
        says: Doing what an effect instructs, choices included, needs no priority.
      - key: receiving_priority
        numbers: {"1.5": "312.2", "1.4": "312.2", "1.3": "312.2", "1.2": "312.2", "1.1": "312.2"}
        says: Priority comes in your own Main Phase, with focus, with the top item of the chain, or from the previous player's pass.
      - key: priority_in_main_phase
        numbers: {"1.5": "312.2.a", "1.4": "312.2.a", "1.3": "312.2.a", "1.2": "312.2.a", "1.1": "312.2.a"}
        says: The Turn Player has priority in their Main Phase when there is no chain or showdown.
      - key: priority_with_focus
        numbers: {"1.5": "312.2.b", "1.4": "312.2.b", "1.3": "312.2.b", "1.2": "312.2.b", "1.1": "312.2.b"}
        says: In a showdown, the player who gets focus gets priority.
      - key: priority_to_top_controller
        numbers: {"1.5": "312.2.c", "1.4": "312.2.c", "1.3": "312.2.c", "1.2": "312.2.c", "1.1": "312.2.c"}
        says: Once nothing is pending, priority goes to whoever controls the item due to resolve next.
      - key: priority_after_pass
        numbers: {"1.5": "312.2.d", "1.4": "312.2.d", "1.3": "312.2.d", "1.2": "312.2.d", "1.1": "312.2.d"}
        says: On a chain, a pass hands priority to the next player in turn order.
      - key: priority_is_taken
        numbers: {"1.5": "312.3", "1.4": "312.3", "1.3": "312.3", "1.2": "312.3"}
        says: Giving priority to one player takes it from whoever had it.
      - key: one_has_focus
        numbers: {"1.5": "313", "1.4": "313", "1.3": "313", "1.2": "313", "1.1": "313"}
        says: No more than one player has focus at a time.
      - key: focus_defined
        numbers: {"1.5": "313.1", "1.4": "313.1", "1.3": "313.1", "1.2": "313.1", "1.1": "313.1"}
        says: In a showdown with no chain, only the player with focus may act.
      - key: focus_obeys_timing
        numbers: {"1.5": "313.1.a", "1.4": "313.1.a", "1.3": "313.1.a", "1.2": "313.1.a", "1.1": "313.1.a"}
        says: Having focus does not lift the need for Action or Reaction.
      - key: focus_brings_priority
        numbers: {"1.5": "313.2", "1.4": "313.2", "1.3": "313.2", "1.2": "313.2", "1.1": "313.2"}
        says: Getting focus also gives priority.
      - key: focus_survives_pass
        numbers: {"1.5": "313.3", "1.4": "313.3", "1.3": "313.3", "1.2": "313.3", "1.1": "313.3"}
        says: Passing priority on a chain does not give up focus.
      - key: focus_needs_priority
        numbers: {"1.5": "313.4", "1.4": "313.4", "1.3": "313.4", "1.2": "313.4"}
        says: The player with focus can act only while they also hold priority.
      - key: no_focus_when_neutral
        numbers: {"1.5": "313.5", "1.4": "313.5", "1.3": "313.5", "1.2": "313.5", "1.1": "313.4"}
        says: Nobody has focus outside a showdown.

  - key: phases_of_turn
    numbers: {"1.5": "314", "1.4": "314", "1.3": "314", "1.2": "314", "1.1": "314"}
    title: Phases of the Turn
    summary: A turn runs Awaken, Beginning, Channel, Draw, Main and Ending.
    nothing_to_run: A heading over rules 315 to 317.
    rules: []

  - key: start_of_turn
    numbers: {"1.5": "315", "1.4": "315", "1.3": "315", "1.2": "315", "1.1": "315"}
    title: Start of Turn
    summary: The Turn Player readies everything, holds their battlefields, channels two runes and draws a card.
    rules:
      - key: awaken_phase
        numbers: {"1.5": "315.1", "1.4": "315.1", "1.3": "315.1", "1.2": "315.1", "1.1": "315.1"}
        says: The turn opens with the Awaken Phase.
      - key: awaken_readies
        numbers: {"1.5": "315.1.b", "1.4": "315.1.b", "1.3": "315.1.b", "1.2": "315.1.a", "1.1": "315.1.a"}
        says: In the Awaken Phase the Turn Player readies everything of theirs that can be readied.
      - key: beginning_phase
        numbers: {"1.5": "315.2", "1.4": "315.2", "1.3": "315.2", "1.2": "315.2", "1.1": "315.2"}
        says: The Beginning Phase has a step for start-of-phase effects and then a step for scoring.
      - key: beginning_step
        numbers: {"1.5": "315.2.a", "1.4": "315.2.a", "1.3": "315.2.a", "1.2": "315.2.a", "1.1": "315.2.a"}
        says: The Beginning Step comes before scoring.
      - key: beginning_effects
        numbers: {"1.5": "315.2.a.1", "1.4": "315.2.a.1", "1.3": "315.2.a.1", "1.2": "315.2.a.1", "1.1": "315.2.a.1"}
        says: Effects set for the start of the Beginning Phase happen before any battlefield is held.
      - key: scoring_step
        numbers: {"1.5": "315.2.b", "1.4": "315.2.b", "1.3": "315.2.b", "1.2": "315.2.b", "1.1": "315.2.b"}
        says: The Scoring Step is when battlefields are held.
      - key: turn_player_holds
        numbers: {"1.5": "315.2.b.2", "1.4": "315.2.b.2", "1.3": "315.2.b.2", "1.2": "315.2.b.1", "1.1": "315.2.b.1"}
        says: In the Scoring Step the Turn Player holds every battlefield they control.
        see: [hold_defined]
      - key: teammate_battlefield_barred
        numbers: {"1.5": "315.2.b.3", "1.4": "315.2.b.3", "1.3": "315.2.b.3", "1.2": "315.2.b.2", "1.1": "315.2.b.2"}
        says: A battlefield that a teammate controls in the Scoring Step cannot be scored by that team this turn.
      - key: channel_phase
        numbers: {"1.5": "315.3", "1.4": "315.3", "1.3": "315.3", "1.2": "315.3", "1.1": "315.3"}
        says: The Channel Phase follows the Beginning Phase.
      - key: channel_two
        numbers: {"1.5": "315.3.b", "1.4": "315.3.b", "1.3": "315.3.b", "1.2": "315.3.b", "1.1": "315.3.b"}
        says: In the Channel Phase the Turn Player channels two runes.
      - key: channel_what_remains
        numbers: {"1.5": "315.3.b.1", "1.4": "315.3.b.1", "1.3": "315.3.b.1", "1.2": "315.3.b.1", "1.1": "315.3.b.1"}
        says: With fewer than two runes left, the Turn Player channels what there is.
      - key: draw_phase
        numbers: {"1.5": "315.4", "1.4": "315.4", "1.3": "315.4", "1.2": "315.4", "1.1": "315.4"}
        says: The Draw Phase follows the Channel Phase.
      - key: draw_for_turn
        numbers: {"1.5": "315.4.b", "1.4": "315.4.b", "1.3": "315.4.b", "1.2": "315.4.b", "1.1": "315.4.b"}
        says: In the Draw Phase the Turn Player draws a card.
      - key: draw_phase_burn_out
        numbers: {"1.5": "315.4.b.1", "1.4": "315.4.b.1", "1.3": "315.4.b.1", "1.2": "315.4.b.1", "1.1": "315.4.b.1"}
        says: A Turn Player with an empty Main Deck burns out in the Draw Phase.
        see: [burn_out]
      - key: draw_after_burn_out
        numbers: {"1.5": "315.4.b.2", "1.4": "315.4.b.2", "1.3": "315.4.b.2", "1.2": "315.4.b.2", "1.1": "315.4.b.2"}
        says: The card for the turn is still drawn after the Burn Out.

  - key: main_phase
    numbers: {"1.5": "316", "1.4": "316", "1.3": "316", "1.2": "316", "1.1": "316"}
    title: Main Phase
    summary: The Turn Player plays cards and moves units freely, which may lead to showdowns and combats, until they end the turn.
    rules:
      - key: main_phase_begins
        numbers: {"1.5": "316.1", "1.4": "316.1", "1.3": "316.1", "1.2": "316.1", "1.1": "316.1"}
        says: The Main Phase starts when the Draw Phase is over.
      - key: main_phase_tasks
        numbers: {"1.5": "316.2", "1.4": "316.2", "1.3": "315.4.c"}
        says: As the Main Phase starts, pools are emptied first and start-of-phase effects come second.
      - key: main_phase_empties_pools
        numbers: {"1.5": "316.3", "1.4": "316.3", "1.3": "315.4.d", "1.2": "315.4.d", "1.1": "315.4.d"}
        says: Everyone loses their unspent Energy and Power as the Main Phase starts.
      - key: main_phase_effects
        numbers: {"1.5": "316.4", "1.4": "316.4"}
        says: Effects set for the start of the Main Phase happen after the pools are emptied.
      - key: main_phase_unstructured
        numbers: {"1.5": "316.5", "1.4": "316.5", "1.3": "316.2", "1.2": "316.2", "1.1": "316.2"}
        says: The Main Phase has no set order.
      - key: any_number_of_actions
        numbers: {"1.5": "316.5.a", "1.4": "316.5.a", "1.3": "316.2.a", "1.2": "316.2.a", "1.1": "316.2.a"}
        says: In their Main Phase a player may take as many actions as they can.
      - key: only_turn_player_acts
        numbers: {"1.5": "316.5.b", "1.4": "316.5.b", "1.3": "316.2.b", "1.2": "316.2.b", "1.1": "316.2.b"}
        says: With no chain and no showdown, nobody but the Turn Player may play anything.
      - key: teammate_invited
        numbers: {"1.5": "316.5.b.1", "1.4": "316.5.b.1", "1.3": "316.2.b.1", "1.2": "316.2.b.1", "1.1": "316.2.b.1"}
        says: A teammate whom the Turn Player invites may play spells and abilities, even without Action or Reaction.
      - key: actions_start_phases
        numbers: {"1.5": "316.6", "1.4": "316.6", "1.3": "316.3", "1.2": "316.3", "1.1": "316.3"}
        says: What the Turn Player does can lead to a showdown or a combat.
      - key: main_phase_combat
        numbers: {"1.5": "316.7", "1.4": "316.7", "1.3": "316.4", "1.2": "316.4", "1.1": "316.4"}
        says: Combat is a structured interruption of the Main Phase.
        see: [combat]
      - key: opposing_units_fight
        numbers: {"1.5": "316.7.a", "1.4": "316.7.a", "1.3": "316.4.a", "1.2": "316.4.a", "1.1": "316.4.a"}
        says: Opposing units at one battlefield lead to a combat.
      - key: combat_any_cause
        numbers: {"1.5": "316.7.b", "1.4": "316.7.b", "1.3": "316.4.b", "1.2": "316.4.b", "1.1": "316.4.b"}
        says: A Standard Move, a spell or any other effect can bring a combat about.
      - key: combat_same_steps
        numbers: {"1.5": "316.7.c", "1.4": "316.7.c", "1.3": "316.4.c", "1.2": "316.4.c", "1.1": "316.4.c"}
        says: A combat runs the same way whatever caused it.
      - key: combat_has_two_sides
        numbers: {"1.5": "316.7.d", "1.4": "316.7.d", "1.3": "316.4.d", "1.2": "316.4.d", "1.1": "316.4.d"}
        says: A combat involves two players and no more.
      - key: combat_includes_showdown
        numbers: {"1.5": "316.7.f", "1.4": "316.7.f", "1.3": "316.4.f", "1.2": "316.4.f", "1.1": "316.4.f"}
        says: Every combat includes a showdown.
      - key: main_phase_showdown
        numbers: {"1.5": "316.8", "1.4": "316.8", "1.3": "316.5", "1.2": "316.5", "1.1": "316.5"}
        says: A showdown is a structured interruption of the Main Phase.
        see: [showdowns]
      - key: showdown_within_combat
        numbers: {"1.5": "316.8.a", "1.4": "316.8.a", "1.3": "316.5.a", "1.2": "316.5.a", "1.1": "316.5.a"}
        says: A combat's showdown is a part of that combat.
      - key: showdown_staged_after_contest
        numbers: {"1.5": "316.8.b", "1.4": "316.8.b", "1.3": "316.5.b", "1.2": "316.5.b", "1.1": "316.5.b"}
        says: The cleanup after a battlefield is contested stages a showdown there.
      - key: empty_battlefield_showdown
        numbers: {"1.5": "316.8.b.1", "1.4": "316.8.b.1", "1.3": "316.5.b.1", "1.2": "316.5.b.1", "1.1": "316.5.b.1"}
        says: Moving to an empty battlefield leads to a showdown without a combat.
      - key: showdown_turns_into_combat
        numbers: {"1.5": "316.8.b.1.a", "1.4": "316.8.b.1.a", "1.3": "316.5.b.1.a"}
        says: If opposing units arrive during a non-combat showdown, the next cleanup makes it a combat showdown.
      - key: showdown_window
        numbers: {"1.5": "316.8.c", "1.4": "316.8.c", "1.3": "316.5.c", "1.2": "316.5.c", "1.1": "316.5.c"}
        says: A showdown gives everyone the chance to play Actions and Reactions.
      - key: declare_end_of_turn
        numbers: {"1.5": "316.9", "1.4": "316.9", "1.3": "316.6", "1.2": "316.6", "1.1": "316.6"}
        says: The Turn Player says when they are done, which ends the Main Phase and starts the Ending Phase.

  - key: ending_phase
    numbers: {"1.5": "317", "1.4": "317", "1.3": "317", "1.2": "317", "1.1": "317"}
    title: Ending Phase
    summary: End-of-turn effects happen, then units heal, "this turn" effects expire and pools empty.
    rules:
      - key: ending_step
        numbers: {"1.5": "317.1", "1.4": "317.1", "1.3": "317.1", "1.2": "317.1", "1.1": "317.1"}
        says: The Ending Step comes first, while "this turn" effects still apply.
      - key: end_of_turn_effects
        numbers: {"1.5": "317.1.a", "1.4": "317.1.a", "1.3": "317.1.a", "1.2": "317.1.a", "1.1": "317.1.a"}
        says: Effects set for the end of the turn happen in the Ending Step.
      - key: expiration_step
        numbers: {"1.5": "317.2", "1.4": "317.2", "1.3": "317.2", "1.2": "317.3", "1.1": "317.3"}
        says: The Expiration Step clears away what belonged to the turn.
      - key: ending_cleanup
        numbers: {"1.5": "317.2.a", "1.4": "317.2.a", "1.3": "317.2.a", "1.2": "317.2.a", "1.1": "317.2.a"}
        says: The Expiration Step is a special cleanup with three extra steps.
      - key: ending_heals_units
        numbers: {"1.5": "317.2.b", "1.4": "317.2.b", "1.3": "317.2.b", "1.2": "317.2.b", "1.1": "317.2.b"}
        says: At the end of the turn all units heal, just before "this turn" effects expire.
      - key: this_turn_expires
        numbers: {"1.5": "317.2.c", "1.4": "317.2.c", "1.3": "317.2.c", "1.2": "317.3.a", "1.1": "317.3.a"}
        says: Every "this turn" effect ends at the same moment, after units have healed.
      - key: ending_empties_pools
        numbers: {"1.5": "317.2.d", "1.4": "317.2.d", "1.3": "317.2.d", "1.2": "317.3.b", "1.1": "317.3.b"}
        says: Everyone loses their unspent Energy and Power as the turn ends.
      - key: expiration_repeats
        numbers: {"1.5": "317.2.f", "1.4": "317.2.f", "1.3": "317.2.f"}
        says: If anything went on the chain during the Expiration Step, that step is done again.
      - key: next_turn_begins
        numbers: {"1.5": "317.3", "1.4": "317.3", "1.3": "317.3", "1.2": "317.4", "1.1": "317.4"}
        says: The turn passes to whoever is next in the queue.
