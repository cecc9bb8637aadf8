topic: Chains and showdowns
sections:
  - key: chains_and_showdowns
    numbers: {"1.5": "325", "1.4": "325", "1.3": "325", "1.2": "324", "1.1": "324"}
    title: Chains and Showdowns
    summary: Chains and showdowns are the two windows in which players can answer each other.
    nothing_to_run: It only introduces the sections that follow.
    rules:
      - key: windows_of_opportunity
        numbers: {"1.5": "326", "1.4": "326", "1.3": "326", "1.2": "325", "1.1": "325"}
        says: Players get the chance to act during a chain and during a showdown.

  - key: chains
    numbers: {"1.5": "327", "1.4": "327", "1.3": "327", "1.2": "326", "1.1": "326"}
    title: Chains
    summary: Everything played goes on the one chain, first as pending and then as finalized, and closes the turn while it is there.
    rules:
      - key: chain_defined
        numbers: {"1.5": "328", "1.4": "328", "1.3": "328", "1.2": "327", "1.1": "327"}
        says: The chain is an off-board zone that exists while something is being played.
      - key: played_onto_chain
        numbers: {"1.5": "328.1", "1.4": "328.1", "1.3": "328.1", "1.2": "327.1", "1.1": "327.1"}
        says: Cards, tokens and abilities pass through the chain when they are played.
      - key: pending_then_finalized
        numbers: {"1.5": "329", "1.4": "329", "1.3": "329", "1.2": "328", "1.1": "328"}
        says: An item joins the chain as pending and later becomes finalized.
      - key: pending_is_on_chain
        numbers: {"1.5": "329.1", "1.4": "329.1", "1.3": "329.1", "1.2": "328.1", "1.1": "328.1"}
        says: A pending item is already on the chain.
      - key: pending_until_checked
        numbers: {"1.5": "329.2", "1.4": "329.2", "1.3": "329.2", "1.2": "328.2", "1.1": "328.2"}
        says: An item stays pending until its legality has been checked.
      - key: finalized_item
        numbers: {"1.5": "329.3", "1.4": "329.3", "1.3": "329.3", "1.2": "328.3", "1.1": "328.3"}
        says: An item that has stopped being pending is finalized.
      - key: chain_lasts_while_items
        numbers: {"1.5": "330", "1.4": "330", "1.3": "330", "1.2": "329", "1.1": "329"}
        says: There is a chain for as long as any item is on it.
      - key: only_one_chain
        numbers: {"1.5": "330.1", "1.4": "330.1", "1.3": "330.1", "1.2": "329.1", "1.1": "329.1"}
        says: There is never more than one chain.
      - key: joins_existing_chain
        numbers: {"1.5": "330.2", "1.4": "330.2", "1.3": "330.2", "1.2": "329.2", "1.1": "329.2"}
        says: Whatever is played while there is a chain goes on top of it.
      - key: chain_decides_state
        numbers: {"1.5": "331", "1.4": "331", "1.3": "331", "1.2": "330", "1.1": "330"}
        says: Whether there is a chain decides whether the turn is open or closed.
      - key: chain_closes_state
        numbers: {"1.5": "331.1", "1.4": "331.1", "1.3": "331.1", "1.2": "330.1", "1.1": "330.1"}
        says: A chain makes the turn closed.
      - key: closed_bars_cards
        numbers: {"1.5": "331.1.a", "1.4": "331.1.a", "1.3": "331.1.a", "1.2": "330.1.a", "1.1": "330.1.a"}
        says: Ordinary cards cannot be played while there is a chain.
      - key: closed_bars_abilities
        numbers: {"1.5": "331.1.b", "1.4": "331.1.b", "1.3": "331.1.b", "1.2": "330.1.b", "1.1": "330.1.b"}
        says: Ordinary abilities cannot be activated while there is a chain.
      - key: no_chain_is_open
        numbers: {"1.5": "331.2", "1.4": "331.2", "1.3": "331.2", "1.2": "330.2", "1.1": "330.2"}
        says: Without a chain the turn is open.

  - key: tasks_and_chain_items
    numbers: {"1.5": "332", "1.4": "332", "1.3": "332", "1.2": "331", "1.1": "331"}
    title: Handling Tasks and Resolving Chain Items
    summary: Outstanding tasks come first; then the chain is worked through by finalize, execute, pass and resolve, newest item first.
    rules:
      - key: task_defined
        numbers: {"1.5": "333", "1.4": "333", "1.3": "334"}
        says: A task is a procedure that has to be finished before anyone does anything else.
      - key: kinds_of_task
        numbers: {"1.5": "333.1", "1.4": "333.1", "1.3": "334.1"}
        says: Cleanups and the steps of the turn's start, of combat and of the turn's end are all tasks.
      - key: hot_fepr
        numbers: {"1.5": "334", "1.4": "334", "1.3": "335"}
        says: The game handles outstanding tasks first, and then finalizes, executes, passes and resolves (HOT FEPR).
      - key: items_wait_for_tasks
        numbers: {"1.5": "334.1", "1.4": "334.1", "1.3": "335.1"}
        says: Items that a task puts on the chain wait until all tasks are done.
      - key: chain_after_tasks
        numbers: {"1.5": "334.2", "1.4": "334.2", "1.3": "335.2"}
        says: Pending items are dealt with once no task is left.
      - key: tasks_pause_chain
        numbers: {"1.5": "334.2.a", "1.4": "334.2.a", "1.3": "335.2.a"}
        says: A task that arises while the chain is being worked is done as soon as the current step ends.
      - key: idle_game_proceeds
        numbers: {"1.5": "335", "1.4": "335", "1.3": "335.3"}
        says: With nothing left to handle, the Turn Player gets priority in the Main Phase, and any other phase moves on.
      - key: idle_showdown_focus
        numbers: {"1.5": "335.1", "1.4": "335.1"}
        says: With nothing left to handle in a showdown, the player with focus gets priority.
      - key: fepr_process
        numbers: {"1.5": "336", "1.4": "336", "1.3": "336"}
        says: With no task outstanding, the chain is worked through by finalizing, executing, passing and resolving.
      - key: new_items_same_process
        numbers: {"1.5": "336.1", "1.4": "336.1", "1.3": "336.1"}
        says: Items that arise along the way are handled by the same process.
      - key: finalize_step
        numbers: {"1.5": "337", "1.4": "337", "1.3": "337", "1.2": "333", "1.1": "333"}
        says: The first step is to finalize whatever is pending.
      - key: finalize_oldest_pending
        numbers: {"1.5": "337.1", "1.4": "337.1", "1.3": "337.1", "1.2": "333.1", "1.1": "333.1"}
        says: The oldest pending item is taken through the steps of playing by its controller.
      - key: finalizing_keeps_priority
        numbers: {"1.5": "337.1.a", "1.4": "337.1.a", "1.3": "337.1.a", "1.2": "333.1.a", "1.1": "333.1.a"}
        says: Finalizing an item is not a pass of priority.
      - key: finalize_in_order
        numbers: {"1.5": "337.1.b", "1.4": "337.1.b", "1.3": "337.1.b", "1.2": "333.1.b", "1.1": "333.1.b"}
        says: Items are finalized in the order in which they joined the chain.
      - key: resolves_immediately
        numbers: {"1.5": "337.2", "1.4": "337.2", "1.3": "337.1.c", "1.2": "333.1.c", "1.1": "333.1.c"}
        says: A unit, a gear or an ability that adds resources resolves as soon as it is finalized, so nobody can respond to it.
      - key: finalize_remaining
        numbers: {"1.5": "337.3", "1.4": "337.3", "1.3": "337.1.c.2", "1.2": "333.1.c.2", "1.1": "333.1.c.2"}
        says: Finalizing goes on until nothing is pending.
      - key: priority_after_finalizing
        numbers: {"1.5": "337.4", "1.4": "337.4", "1.3": "337.1.c.3", "1.2": "333.1.c.3", "1.1": "333.1.c.3"}
        says: With everything finalized, the controller of the top item has priority first.
      - key: execute_step
        numbers: {"1.5": "338", "1.4": "338", "1.3": "338", "1.2": "334", "1.1": "334"}
        says: In the second step, the player with priority plays something or passes.
      - key: play_or_pass
        numbers: {"1.5": "338.1", "1.4": "338.1", "1.3": "338.1", "1.2": "334.1", "1.1": "334.1"}
        says: The player with priority on a chain may respond or pass.
      - key: respond_on_chain
        numbers: {"1.5": "338.1.a", "1.4": "338.1.a", "1.3": "338.1.a", "1.2": "334.1.a", "1.1": "334.1.a"}
        says: The player with priority may respond with a card or ability whose timing allows it.
      - key: no_response_by_default
        numbers: {"1.5": "338.1.a.1", "1.4": "338.1.a.1", "1.3": "338.1.a.1", "1.2": "334.1.a.1", "1.1": "334.1.a.1"}
        says: An ordinary card or ability cannot be used as a response.
      - key: response_needs_reaction
        numbers: {"1.5": "338.1.a.2", "1.4": "338.1.a.2", "1.3": "338.1.a.2", "1.2": "334.1.a.2", "1.1": "334.1.a.2"}
        says: A response has to have Reaction, or gain it from the way it is played.
      - key: response_exceptions
        numbers: {"1.5": "338.1.a.3", "1.4": "338.1.a.3", "1.3": "338.1.a.3", "1.2": "334.1.a.3", "1.1": "334.1.a.3"}
        says: Effects can allow other responses.
      - key: response_is_pending
        numbers: {"1.5": "338.1.a.4", "1.4": "338.1.a.4", "1.3": "338.1.a.4", "1.2": "334.1.a.4", "1.1": "334.1.a.4"}
        says: A response joins the chain as a pending item and is played by the usual steps.
      - key: respond_to_own_item
        numbers: {"1.5": "338.1.a.5", "1.4": "338.1.a.5", "1.3": "338.1.a.5", "1.2": "334.1.a.5", "1.1": "334.1.a.5"}
        says: The player who started a chain may add to it before passing.
      - key: timing_checked_last
        numbers: {"1.5": "338.1.a.6", "1.4": "338.1.a.6", "1.3": "338.1.a.6", "1.2": "334.1.a.6", "1.1": "334.1.a.6"}
        says: Whether a response was properly timed is judged when its legality is checked.
      - key: response_restarts_steps
        numbers: {"1.5": "338.1.a.7", "1.4": "338.1.a.7", "1.3": "338.1.a.7", "1.2": "334.1.a.7", "1.1": "334.1.a.7"}
        says: After a response, the process goes back to finalizing.
      - key: pass_priority
        numbers: {"1.5": "338.1.b", "1.4": "338.1.b", "1.3": "338.1.c", "1.2": "334.1.c", "1.1": "334.1.c"}
        says: The player with priority may pass.
      - key: pass_goes_onward
        numbers: {"1.5": "338.1.b.1", "1.4": "338.1.b.1", "1.3": "338.1.c.1", "1.2": "334.1.c.1", "1.1": "334.1.c.1"}
        says: A pass sends priority on in turn order.
      - key: pass_step
        numbers: {"1.5": "339", "1.4": "339", "1.3": "339", "1.2": "335", "1.1": "335"}
        says: The third step checks whether everyone has passed.
      - key: all_passed_resolve
        numbers: {"1.5": "339.1", "1.4": "339.1", "1.3": "339.1", "1.2": "335.1", "1.1": "335.1"}
        says: When everyone has passed in a row, the top item resolves.
      - key: next_player_may_respond
        numbers: {"1.5": "339.2", "1.4": "339.2", "1.3": "339.2", "1.2": "335.2", "1.1": "335.2"}
        says: Until everyone has passed in a row, the next player gets the chance to respond.
      - key: resolve_step
        numbers: {"1.5": "340", "1.4": "340", "1.3": "340", "1.2": "336", "1.1": "336"}
        says: The fourth step resolves one item.
      - key: newest_item_resolves
        numbers: {"1.5": "340.1", "1.4": "340.1", "1.3": "340.1", "1.2": "336.1", "1.1": "336.1"}
        says: The newest finalized item on the chain resolves, in full.
      - key: empty_chain_opens
        numbers: {"1.5": "340.2", "1.4": "340.2", "1.3": "340.2", "1.2": "336.2", "1.1": "336.2"}
        says: Once the chain is empty, the turn is open again.
      - key: empty_chain_passes_focus
        numbers: {"1.5": "340.2.a", "1.4": "340.2.a", "1.3": "340.2.a"}
        says: When a chain ends in a showdown, focus moves on, unless a trigger or an Add ability began that chain.
      - key: finalize_after_resolving
        numbers: {"1.5": "340.3", "1.4": "340.3", "1.3": "340.3", "1.2": "336.3", "1.1": "336.3"}
        says: Items left pending by a resolution are finalized before anything else resolves.
      - key: priority_after_resolving
        numbers: {"1.5": "340.4", "1.4": "340.4", "1.3": "340.4", "1.2": "336.4", "1.1": "336.4"}
        says: After an item resolves, the controller of the next one gets priority, and everyone may respond again.

  - key: showdowns
    numbers: {"1.5": "341", "1.4": "341", "1.3": "341", "1.2": "337", "1.1": "337"}
    title: Showdowns
    summary: At a contested battlefield players take turns with focus to play Actions and Reactions, until all pass in a row.
    rules:
      - key: showdown_defined
        numbers: {"1.5": "342", "1.4": "342", "1.3": "342", "1.2": "338", "1.1": "338"}
        says: A showdown is a window in which the players take turns to start chains.
      - key: showdown_spell_chains
        numbers: {"1.5": "342.1", "1.4": "342.1", "1.3": "342.1", "1.2": "338.1", "1.1": "338.1"}
        says: A spell played in a showdown starts an ordinary chain.
      - key: showdown_decides_state
        numbers: {"1.5": "343", "1.4": "343", "1.3": "343", "1.2": "339", "1.1": "339"}
        says: Whether a showdown or combat is under way decides whether the turn is neutral.
      - key: showdown_sets_state
        numbers: {"1.5": "343.1", "1.4": "343.1", "1.3": "343.1", "1.2": "339.1", "1.1": "339.1"}
        says: A showdown or combat puts the turn in a Showdown State.
      - key: showdown_bars_cards
        numbers: {"1.5": "343.1.a", "1.4": "343.1.a", "1.3": "343.1.a", "1.2": "339.1.a", "1.1": "339.1.a"}
        says: Ordinary cards cannot be played during a showdown.
      - key: showdown_bars_abilities
        numbers: {"1.5": "343.1.b", "1.4": "343.1.b", "1.3": "343.1.b", "1.2": "339.1.b", "1.1": "339.1.b"}
        says: Ordinary abilities cannot be activated during a showdown.
      - key: no_showdown_is_neutral
        numbers: {"1.5": "343.2", "1.4": "343.2", "1.3": "343.2", "1.2": "339.2", "1.1": "339.2"}
        says: Without a showdown or combat the turn is neutral.
      - key: showdown_begins
        numbers: {"1.5": "344", "1.4": "344", "1.3": "344", "1.2": "340", "1.1": "340"}
        says: A showdown begins at a contested battlefield in a cleanup with no chain and no other showdown.
      - key: combat_showdown
        numbers: {"1.5": "344.1", "1.4": "344.1", "1.3": "344.1", "1.2": "340.1", "1.1": "340.1"}
        says: When two players have units there, the showdown is the first step of a combat.
      - key: non_combat_showdown
        numbers: {"1.5": "344.2", "1.4": "344.2", "1.3": "344.2", "1.2": "340.2", "1.1": "340.2"}
        says: When only one player has units at the contested battlefield, the showdown opens without a combat.
      - key: contester_gains_focus
        numbers: {"1.5": "345", "1.4": "345", "1.3": "345", "1.2": "341", "1.1": "341"}
        says: The player who contested the battlefield has focus first.
      - key: focus_passes_after_chain
        numbers: {"1.5": "346", "1.4": "346", "1.3": "346", "1.2": "343", "1.1": "343"}
        says: When a chain finishes in a showdown, focus and priority go to the next player.
      - key: trigger_chain_keeps_focus
        numbers: {"1.5": "346.1", "1.4": "346.1", "1.3": "346.1", "1.2": "343.1", "1.1": "343.1"}
        says: Focus stays where it is after a chain that began with a trigger or an Add ability.
      - key: focus_play_or_pass
        numbers: {"1.5": "347", "1.4": "347", "1.3": "347", "1.2": "344", "1.1": "344"}
        says: The player with focus either plays something or passes.
      - key: focus_plays
        numbers: {"1.5": "347.1", "1.4": "347.1", "1.3": "347.1", "1.2": "344.1", "1.1": "344.1"}
        says: The player with focus may play a card or ability whose timing allows it.
      - key: focus_play_starts_chain
        numbers: {"1.5": "347.1.a", "1.4": "347.1.a", "1.3": "347.1.a", "1.2": "344.1.a", "1.1": "344.1.a"}
        says: What the player with focus plays starts an ordinary chain.
      - key: focus_moves_after_play
        numbers: {"1.5": "347.1.b", "1.4": "347.1.b"}
        says: When that chain is over, the next player has focus.
      - key: focus_pass
        numbers: {"1.5": "347.2", "1.4": "347.2", "1.3": "347.3", "1.2": "344.3", "1.1": "344.3"}
        says: The player with focus may pass.
      - key: all_passed_showdown_ends
        numbers: {"1.5": "347.2.a", "1.4": "347.2.a", "1.3": "347.3.a", "1.2": "344.3.a", "1.1": "344.3.a"}
        says: The showdown is over when everyone has passed focus in a row.
      - key: pass_moves_focus
        numbers: {"1.5": "347.2.b", "1.4": "347.2.b", "1.3": "347.4", "1.2": "344.4", "1.1": "344.4"}
        says: A pass that does not end the showdown gives focus to the next player.
      - key: showdown_closes
        numbers: {"1.5": "348", "1.4": "348", "1.3": "348", "1.2": "345", "1.1": "345"}
        says: A showdown closes once every player has passed without playing anything.
      - key: combat_continues
        numbers: {"1.5": "348.1", "1.4": "348.1", "1.3": "348.1", "1.2": "345.1", "1.1": "345.1"}
        says: When a combat showdown closes, the combat goes on to damage.
      - key: non_combat_showdown_ends
        numbers: {"1.5": "348.2", "1.4": "348.2", "1.3": "348.2", "1.2": "345.2", "1.1": "345.2"}
        says: When a non-combat showdown closes, control of the battlefield is settled.
      - key: showdown_establishes_control
        numbers: {"1.5": "348.2.a", "1.4": "348.2.a", "1.3": "348.2.a", "1.2": "345.2.a", "1.1": "345.2.a"}
        says: The only player with units left at the battlefield takes control of it.
      - key: showdown_conquers
        numbers: {"1.5": "348.2.a.1", "1.4": "348.2.a.1", "1.3": "348.2.a.1", "1.2": "345.2.a.1", "1.1": "345.2.a.1"}
        says: Taking control after a showdown is a conquer, unless that player already scored the battlefield this turn.
