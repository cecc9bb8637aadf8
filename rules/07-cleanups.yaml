topic: Cleanups
sections:
  - key: cleanups
    numbers: {"1.5": "318", "1.4": "318", "1.3": "318", "1.2": "318", "1.1": "318"}
    title: Cleanups
    summary: After nearly every change the game checks for a winner, kills lethally damaged units, updates control and starts showdowns and combats.
    rules:
      - key: when_cleanups_happen
        numbers: {"1.5": "319", "1.4": "319", "1.3": "319", "1.2": "319", "1.1": "319"}
        says: A cleanup falls due after almost any change to the board, the chain or the phase.
      - key: cleanup_after_state_change
        numbers: {"1.5": "319.1", "1.4": "319.1", "1.3": "319.1", "1.2": "319.1", "1.1": "319.1"}
        says: A cleanup falls due when the turn opens or closes.
      - key: cleanup_after_phase
        numbers: {"1.5": "319.2", "1.4": "319.2", "1.3": "319.2", "1.2": "319.2", "1.1": "319.2"}
        says: A cleanup falls due between phases.
      - key: cleanup_after_pending
        numbers: {"1.5": "319.3", "1.4": "319.3", "1.3": "319.3"}
        says: A cleanup falls due when an item is put on the chain.
      - key: cleanup_after_finalizing
        numbers: {"1.5": "319.4", "1.4": "319.4", "1.3": "319.4", "1.2": "319.3", "1.1": "319.3"}
        says: A cleanup falls due when an item is finalized.
      - key: cleanup_after_item_leaves
        numbers: {"1.5": "319.5", "1.4": "319.5", "1.3": "319.5", "1.2": "319.4", "1.1": "319.4"}
        says: A cleanup falls due when an item leaves the chain.
      - key: cleanup_after_board_change
        numbers: {"1.5": "319.6", "1.4": "319.6", "1.3": "319.6", "1.2": "319.5", "1.1": "319.5"}
        says: A cleanup falls due when something enters or leaves the board.
      - key: cleanup_after_status_change
        numbers: {"1.5": "319.7", "1.4": "319.7", "1.3": "319.7", "1.2": "319.6", "1.1": "319.6"}
        says: A cleanup falls due when an object's status changes.
      - key: cleanup_after_move
        numbers: {"1.5": "319.8", "1.4": "319.8", "1.3": "319.8", "1.2": "319.7", "1.1": "319.7"}
        says: A cleanup falls due when a move is finished.
      - key: chain_waits_for_cleanup
        numbers: {"1.5": "320", "1.4": "320", "1.3": "320", "1.2": "320", "1.1": "320"}
        says: Nothing on the chain is finalized or resolved during a cleanup.
      - key: cleanup_adds_pending
        numbers: {"1.5": "320.1", "1.4": "320.1", "1.3": "320.1", "1.2": "320.1", "1.1": "320.1"}
        says: A cleanup can put pending items on the chain, but nobody gets priority or focus in it.
      - key: no_cleanup_mid_resolution
        numbers: {"1.5": "321", "1.4": "321", "1.3": "321"}
        says: No cleanup happens in the middle of a resolution.
      - key: cleanup_deferred
        numbers: {"1.5": "321.1", "1.4": "321.1", "1.3": "321.1"}
        says: A cleanup caused during a resolution waits until that resolution is over.
      - key: cleanups_repeat
        numbers: {"1.5": "322", "1.4": "322", "1.3": "322", "1.2": "321", "1.1": "321"}
        says: A cleanup that changes anything is followed by another, until one changes nothing.
      - key: repeated_cleanup_is_task
        numbers: {"1.5": "322.1", "1.4": "322.1", "1.3": "322.1"}
        says: Each repeated cleanup is an outstanding task too.
      - key: cleanup_steps
        numbers: {"1.5": "323", "1.4": "323", "1.3": "323", "1.2": "322", "1.1": "322"}
        says: A cleanup goes through its steps in a fixed order.
      - key: cleanup_checks_win
        numbers: {"1.5": "323.1", "1.4": "323.1", "1.3": "323.1", "1.2": "322.1", "1.1": "322.1"}
        says: 'A cleanup first checks for a winner: a player at the Victory Score or above who leads every opponent.'
      - key: cleanup_designations
        numbers: {"1.5": "323.2", "1.4": "323.2", "1.3": "323.2", "1.2": "322.5", "1.1": "322.3"}
        says: During a combat, a cleanup updates which units are attackers and defenders.
      - key: newcomer_gains_designation
        numbers: {"1.5": "323.2.a", "1.4": "323.2.a", "1.3": "323.2.a", "1.2": "322.5.a", "1.1": "322.3.a"}
        says: A unit that has joined a combat becomes an attacker or defender, like its controller.
      - key: designation_follows_controller
        numbers: {"1.5": "323.2.b", "1.4": "323.2.b", "1.3": "323.2.b", "1.2": "322.5.b", "1.1": "322.3.b"}
        says: A unit that has changed sides in a combat takes on its new controller's role.
      - key: absent_loses_designation
        numbers: {"1.5": "323.2.c", "1.4": "323.2.c", "1.3": "323.2.c", "1.2": "322.5.c", "1.1": "322.3.c"}
        says: A unit that has left the combat's battlefield stops being an attacker or defender.
      - key: cleanup_board_state
        numbers: {"1.5": "323.3", "1.4": "323.3", "1.3": "323.3", "1.2": "322.2"}
        says: The third step of a cleanup deals with the state of the board.
      - key: cleanup_lethal_damage
        numbers: {"1.5": "323.4", "1.4": "323.5", "1.3": "323.5", "1.2": "322.4", "1.1": "322.2"}
        says: In a cleanup, every unit with lethal damage dies and goes to its owner's trash.
        see: [lethal_damage_defined]
      - key: cleanup_loses_control
        numbers: {"1.5": "323.5", "1.4": "323.6", "1.3": "323.6", "1.2": "322.6", "1.1": "322.4"}
        says: With no chain, a player loses each battlefield where they have no unit, unless a showdown or combat is going on there.
      - key: cleanup_recalls_strays
        numbers: {"1.5": "323.6", "1.4": "323.7", "1.3": "323.7", "1.2": "322.7", "1.1": "322.5"}
        says: A cleanup recalls loose gear and runes from battlefields, and anything unattached from the wrong player's base.
      - key: cleanup_removes_hidden
        numbers: {"1.5": "323.6.a"}
        says: A cleanup trashes a hidden card whose player no longer controls its battlefield.
      - key: cleanup_stages_showdown
        numbers: {"1.5": "323.7", "1.4": "323.8", "1.3": "323.8", "1.2": "322.8", "1.1": "322.6"}
        says: A cleanup stages a showdown at each contested battlefield where no combat is going on.
      - key: showdown_stays_staged
        numbers: {"1.5": "323.7.a", "1.4": "323.8.a", "1.3": "323.8.a", "1.2": "322.8.a"}
        says: A showdown stays staged while the battlefield is contested and the contesting player has a unit there.
      - key: cleanup_stages_combat
        numbers: {"1.5": "323.8", "1.4": "323.9", "1.3": "323.9", "1.2": "322.10", "1.1": "322.7"}
        says: A cleanup stages a combat at each contested battlefield with opposing units, unless one is going on there.
      - key: staged_combat_lapses
        numbers: {"1.5": "323.9", "1.4": "323.10", "1.3": "323.10", "1.2": "322.11", "1.1": "322.7.a"}
        says: A staged combat is called off if one side is gone before it opens.
      - key: cleanup_clears_contested
        numbers: {"1.5": "323.10", "1.4": "323.11"}
        says: A battlefield stops being contested when the contesting player has no unit there and nothing is going on there.
      - key: remaining_units_contest
        numbers: {"1.5": "323.10.a", "1.4": "323.11.a"}
        says: Units left at a battlefield that is no longer contested contest it afresh, if their player does not control it.
      - key: cleanup_opens_showdown
        numbers: {"1.5": "323.11", "1.4": "323.12", "1.3": "323.11", "1.2": "322.13", "1.1": "322.9"}
        says: With no chain or showdown, a staged non-combat showdown begins, and the Turn Player picks which if there are several.
      - key: cleanup_opens_combat
        numbers: {"1.5": "323.12", "1.4": "323.13", "1.3": "323.13", "1.2": "322.14", "1.1": "322.10"}
        says: With no chain or showdown, a staged combat begins, and the Turn Player picks which if there are several.
      - key: cleanup_upgrades_showdown
        numbers: {"1.5": "323.13", "1.4": "323.14", "1.3": "323.14", "1.2": "345.2.b", "1.1": "345.2.b"}
        says: A non-combat showdown becomes a combat showdown once a combat is staged there and the chain is empty.
      - key: special_cleanups
        numbers: {"1.5": "324", "1.4": "324", "1.3": "324", "1.2": "323", "1.1": "323"}
        says: The cleanups after combat damage and at the end of the turn have extra steps.
      - key: special_cleanup_steps
        numbers: {"1.5": "324.1", "1.4": "324.1", "1.3": "324.1", "1.2": "323.1", "1.1": "323.1"}
        says: The rule that calls for a special cleanup says which steps it adds.
      - key: special_cleanup_once
        numbers: {"1.5": "324.2", "1.4": "324.2", "1.3": "324.2", "1.2": "323.2", "1.1": "323.2"}
        says: Any cleanup that a special cleanup causes is an ordinary one.
