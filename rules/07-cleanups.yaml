topic: Cleanups
sections:
  - key: cleanups
    numbers: {"1.5": "318"}
    title: Cleanups
    summary: After nearly every change the game checks for a winner, kills lethally damaged units, updates control and starts showdowns and combats.
    rules:
      - key: when_cleanups_happen
        numbers: {"1.5": "319"}
        says: A cleanup falls due after almost any change to the board, the chain or the phase.
      - key: cleanup_after_state_change
        numbers: {"1.5": "319.1"}
        says: A cleanup falls due when the turn opens or closes.
      - key: cleanup_after_phase
        numbers: {"1.5": "319.2"}
        says: A cleanup falls due between phases.
      - key: cleanup_after_pending
        numbers: {"1.5": "319.3"}
        says: A cleanup falls due when an item is put on the chain.
      - key: cleanup_after_finalizing
        numbers: {"1.5": "319.4"}
        says: A cleanup falls due when an item is finalized.
      - key: cleanup_after_item_leaves
        numbers: {"1.5": "319.5"}
        says: A cleanup falls due when an item leaves the chain.
      - key: cleanup_after_board_change
        numbers: {"1.5": "319.6"}
        says: A cleanup falls due when something enters or leaves the board.
      - key: cleanup_after_status_change
        numbers: {"1.5": "319.7"}
        says: A cleanup falls due when an object's status changes.
      - key: cleanup_after_move
        numbers: {"1.5": "319.8"}
        says: A cleanup falls due when a move is finished.
      - key: chain_waits_for_cleanup
        numbers: {"1.5": "320"}
        says: Nothing on the chain is finalized or resolved during a cleanup.
      - key: cleanup_adds_pending
        numbers: {"1.5": "320.1"}
        says: A cleanup can put pending items on the chain, but nobody gets priority or focus in it.
      - key: no_cleanup_mid_resolution
        numbers: {"1.5": "321"}
        says: No cleanup happens in the middle of a resolution.
      - key: cleanup_deferred
        numbers: {"1.5": "321.1"}
        says: A cleanup caused during a resolution waits until that resolution is over.
      - key: cleanups_repeat
        numbers: {"1.5": "322"}
        says: A cleanup that changes anything is followed by another, until one changes nothing.
      - key: repeated_cleanup_is_task
        numbers: {"1.5": "322.1"}
        says: Each repeated cleanup is an outstanding task too.
      - key: cleanup_steps
        numbers: {"1.5": "323"}
        says: A cleanup goes through its steps in a fixed order.
      - key: cleanup_checks_win
        numbers: {"1.5": "323.1"}
        says: 'A cleanup first checks for a winner: a player at the Victory Score or above who leads every opponent.'
      - key: cleanup_designations
        numbers: {"1.5": "323.2"}
        says: During a combat, a cleanup updates which units are attackers and defenders.
      - key: newcomer_gains_designation
        numbers: {"1.5": "323.2.a"}
        says: A unit that has joined a combat becomes an attacker or defender, like its controller.
      - key: designation_follows_controller
        numbers: {"1.5": "323.2.b"}
        says: A unit that has changed sides in a combat takes on its new controller's role.
      - key: absent_loses_designation
        numbers: {"1.5": "323.2.c"}
        says: A unit that has left the combat's battlefield stops being an attacker or defender.
      - key: cleanup_board_state
        numbers: {"1.5": "323.3"}
        says: The third step of a cleanup deals with the state of the board.
      - key: cleanup_lethal_damage
        numbers: {"1.5": "323.4"}
        says: In a cleanup, every unit with lethal damage dies and goes to its owner's trash.
        see: [lethal_damage_defined]
      - key: cleanup_loses_control
        numbers: {"1.5": "323.5"}
        says: With no chain, a player loses each battlefield where they have no unit, unless a showdown or combat is going on there.
      - key: cleanup_recalls_strays
        numbers: {"1.5": "323.6"}
        says: A cleanup recalls loose gear and runes from battlefields, and anything unattached from the wrong player's base.
      - key: cleanup_removes_hidden
        numbers: {"1.5": "323.6.a"}
        says: A cleanup trashes a hidden card whose player no longer controls its battlefield.
      - key: cleanup_stages_showdown
        numbers: {"1.5": "323.7"}
        says: A cleanup stages a showdown at each contested battlefield where no combat is going on.
      - key: showdown_stays_staged
        numbers: {"1.5": "323.7.a"}
        says: A showdown stays staged while the battlefield is contested and the contesting player has a unit there.
      - key: cleanup_stages_combat
        numbers: {"1.5": "323.8"}
        says: A cleanup stages a combat at each contested battlefield with opposing units, unless one is going on there.
      - key: staged_combat_lapses
        numbers: {"1.5": "323.9"}
        says: A staged combat is called off if one side is gone before it opens.
      - key: cleanup_clears_contested
        numbers: {"1.5": "323.10"}
        says: A battlefield stops being contested when the contesting player has no unit there and nothing is going on there.
      - key: remaining_units_contest
        numbers: {"1.5": "323.10.a"}
        says: Units left at a battlefield that is no longer contested contest it afresh, if their player does not control it.
      - key: cleanup_opens_showdown
        numbers: {"1.5": "323.11"}
        says: With no chain or showdown, a staged non-combat showdown begins, and the Turn Player picks which if there are several.
      - key: cleanup_opens_combat
        numbers: {"1.5": "323.12"}
        says: With no chain or showdown, a staged combat begins, and the Turn Player picks which if there are several.
      - key: cleanup_upgrades_showdown
        numbers: {"1.5": "323.13"}
        says: A non-combat showdown becomes a combat showdown once a combat is staged there and the chain is empty.
      - key: special_cleanups
        numbers: {"1.5": "324"}
        says: The cleanups after combat damage and at the end of the turn have extra steps.
      - key: special_cleanup_steps
        numbers: {"1.5": "324.1"}
        says: The rule that calls for a special cleanup says which steps it adds.
      - key: special_cleanup_once
        numbers: {"1.5": "324.2"}
        says: Any cleanup that a special cleanup causes is an ordinary one.
