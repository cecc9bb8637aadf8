"""What players' questions are about, and the rules that usually decide each such matter.

A topic applies when the question, in the rulebook's words, has a word from each of its groups. Groups are separated by
spaces and their words by `|`; a word matches by its beginning, and `_` is a space. The cards of a question add cues
to it, such as their keywords (see `cues.py`). Rules go by their keys, the likeliest first.
"""

from functools import cache

_LEAVES = "bounce|flash|retreat|gone|leave|left|remov|dodge|return|away|home|no_longer|fizzle|escape"
_RESPONDS = "respon|react|interrupt|answer|window|before_it_resolves"
_DIES = "die|dead|death|kill|dying|surviv|lethal"
_SCORES = "point|scor|conquer"
_FIGHT = "combat|showdown|fight|attack|defend|battle_"
_HIDDEN = "hid|facedown|flip"
_MOVES = "move|moving|walk|drag|pull"
_EMPTY = "empty|open_|uncontrolled|unoccupied|nobody|uncontested"
_WORN = "equip|attach|wear"

TOPICS: tuple[tuple[str, str], ...] = (
    # Setting up, and the turn
    ("mulligan", "mulligan"),
    (
        "setup|set_up|opening_hand|starting_hand|start_of_the_game|goes_first|go_first|going_first",
        "random_turn_order opening_hand setup_battlefields",
    ),
    ("first|before battlefield hand|mulligan draw|reveal|show|pick|choos", "setup_battlefields opening_hand"),
    ("first_turn|going_second|goes_second|go_second|second_player|turn_1|turn_one", "duel_first_turn draw_for_turn"),
    (
        "copies|deckbuild|deck_build|in_my_deck|in_a_deck|deck_size",
        "three_copy_limit main_deck_minimum cards_within_identity",
    ),
    ("signature deck|run|many|include", "signature_limit"),
    ("domain|colo deck|legend", "legend_sets_identity"),
    ("chosen_champion|champion_zone", "champion_zone chosen_champion"),
    ("hand_size|hand_limit|max_hand|maximum_hand", "hand_zone"),
    ("look|see|check|public|count trash|hand|deck|facedown opponent|their", "private_information public_information"),
    ("burn_out|empty_deck|out_of_cards|deck_is_empty|deck_runs|no_cards_left", "burn_out_steps burn_out_defined"),
    ("beginning_phase|start_of_turn|start_of_my_turn|awaken", "beginning_phase awaken_phase"),
    (
        "end_of_turn|end_of_the_turn|end_of_my_turn|ending_phase|wear_off|wears_off|expire|turn_ends",
        "expiration_step ending_step",
    ),
    ("extra_turn|additional_turn|another_turn", "additional_turn"),
    ("2_v_2|2v2|teammate|partner", "team_rules"),
    ("conced|scoop", "concede_any_time removal_of_player"),
    # Resources and costs
    ("rune recycl exhaust|same|both", "basic_rune_abilities"),
    ("float|pool|unspent|leftover|carry_over", "pool_empties basic_rune_abilities"),
    ("channel rune", "channel_as_many channel_two"),
    (f"seal|gold|add_|rune {_RESPONDS}|chain|pay", "add_resolves_at_once add_whenever_paying"),
    (
        "discount|cheaper|reduc|free|less cost|energy|pay|discount|cheaper|free",
        "apply_discounts total_discount_last discount_minimum_own",
    ),
    ("cost|discount|reduc|repeat|accelerate defy|printed|count|check|base_cost|original", "printed_cost_counts"),
    ("ignor|free|cheat cost|pay|accelerate|repeat|deflect", "ignored_cost_zero"),
    ("additional_cost|as_a_cost|as_cost|sacrific", "apply_additional_costs pay_other_costs"),
    ("counter|defy refund|back|cost|pay|paid", "counter_no_refund"),
    ("cue_trigger_cost", "trigger_opening_cost"),
    ("exhaust|twice|each|again cue_exhaust_cost", "exhaust_cost_needs_ready"),
    # The chain
    (f"{_RESPONDS}|defy|counter unit|gear|permanent play|defy|counter", "resolves_immediately"),
    (f"{_RESPONDS}|chain trigger|cue_trigger", "trigger_goes_on_chain react_to_ability"),
    (f"{_RESPONDS}|chain action", "closed_needs_reaction respond_on_chain"),
    (f"{_RESPONDS} {_MOVES}", "move_is_instant"),
    (f"{_RESPONDS} own|myself|hold_priority", "respond_on_chain priority_after_finalizing"),
    ("priority", "receiving_priority priority_after_finalizing all_passed_resolve"),
    ("chain resolv order|first|between|each|add|after|middle", "newest_item_resolves priority_after_resolving"),
    ("focus", "focus_play_or_pass focus_defined focus_passes_after_chain"),
    (f"pass_|passes|passed|passing {_FIGHT}|damage|focus|still", "focus_pass focus_plays"),
    (f"who|first {_FIGHT} act|play|priority|focus|goes", "contester_gains_focus attacker_defined"),
    ("action showdown|turn|combat", "action_keyword showdown_needs_action"),
    ("reaction turn|when|any_time|anytime", "reaction_keyword receiving_priority"),
    (
        f"activat|use|using|equip|exhaust abilit|legend|gear|cue_activated {_FIGHT}|{_RESPONDS}|turn",
        "activation_timing showdown_needs_action",
    ),
    ("counter|defy|cue_counter", "counter_defined"),
    (
        "counter|defy|cue_counter trigger|count_|played|legion|cue_play_watcher",
        "play_trigger_on_resolution countered_not_played played_means_finalized",
    ),
    ("cue_play_watcher", "play_trigger_on_resolution"),
    ("cue_plays_cards", "play_by_effect card_is_pending finalize_oldest_pending"),
    # Targets
    (f"{_LEAVES} target|respon|react|still|fizzle|spell", "illegal_target_untouched illegal_target_defined"),
    (f"{_LEAVES}|save|cue_saves draw|rest_of|second_part cue_target", "linked_instructions illegal_target_untouched"),
    ("new|another|change|different|switch|retarget target|pick|choos|retarget", "choices_are_final"),
    ("no_|without|nothing|empty target|unit|enem|choos play|cast|use", "targets_required"),
    ("target|choos|chosen count|does|is_|deflect", "what_is_target chosen_is_targeted"),
    ("when target|choos|declare|pick", "choose_objects_now"),
    ("can_ cue_target", "target_meets_restrictions"),
    ("up_to|zero_targets", "up_to_allows_zero"),
    ("split", "split_damage"),
    ("cue_untargetable|untargetable", "untargetable_not_legal automatic_not_target"),
    ("cue_choose_watcher", "targeting_effect"),
    ("cue_forbids", "prohibition_beats_permission"),
    (
        f"{_LEAVES}|{_DIES}|{_MOVES} cue_attack_trigger|attack_trigger|here respon|still|react",
        "referent_read_on_execution null_information",
    ),
    ("replay|again|back|bounce|banish keep|still|same|remember|reset buff|damage|stun|might|target", "new_object"),
    # Triggers and replacements
    ("trigger|cue_trigger order|first|same_time|simultan|both", "order_own_triggers"),
    (
        "may_|optional|have_to|must|mandatory|forced|decline trigger|abilit|cue_trigger",
        "optional_trigger trigger_without_targets",
    ),
    ("attack_trigger|defend_trigger|cue_attack_trigger|cue_defend_trigger order|first|before", "combat_chain"),
    ("attack_trigger|cue_attack_trigger", "attack_trigger"),
    ("defend_trigger|cue_defend_trigger", "defend_trigger"),
    ("play_effect", "play_effect"),
    ("conquer trigger|effect|abilit|cue_conquer_trigger", "conquer_effect score_triggers"),
    ("hold trigger|effect|abilit|cue_hold_trigger", "hold_effect"),
    (f"{_DIES} same_time|together|simultan|both|at_once trigger|see|cue_trigger", "trigger_checked_after"),
    ("cue_saves|replacement", "replaced_never_happened"),
    (
        "cue_saves|replacement two|both|multiple|several|which|same_time|order|all_",
        "simultaneous_replaced_separately replacement_order",
    ),
    ("cue_saves|replac|save|recall|banish deathknell", "deathknell_needs_death"),
    ("next_spell|next_card|next_unit|cue_next", "delayed_only_in_window next_card_played"),
    ("passive", "passive_needs_board conditional_passive"),
    # Damage and Might
    (
        "damage|health|hp_ might|health|hp_ reduc|lower|shrink|less|health|hp_|still|left",
        "damage_per_unit three_kinds_of_might damage_reaching_might",
    ),
    (
        "heal|damage_stay|damage_go|damage_carr|damage_persist|damage_reset|keep_the_damage",
        "when_damage_heals combat_heals_units",
    ),
    ("0_might|zero_might|negative|below_0|below_zero|to_0|to_zero|at_0", "negative_might_zero lethal_damage_defined"),
    (
        f"{_DIES} damage|chain|spell when|after|before|between|immediat|right_away",
        "cleanup_lethal_damage cleanup_after_item_leaves no_cleanup_mid_resolution",
    ),
    (f"{_DIES} damage might|cue_shrinks", "damage_reaching_might cleanup_lethal_damage"),
    ("minimum|min_|snapshot|cue_floor", "snapshot increases_then_decreases"),
    ("bonus_damage|cue_bonus", "bonus_per_deal"),
    ("cue_unit_deals damage|prevent|cue_bonus|kill", "named_source"),
    ("prevent", "prevent_defined prevented_not_dealt"),
    ("kill count|credit|trigger spell|who", "kill_attribution"),
    ("swap|cue_swap might", "swap_defined"),
    ("double might|damage", "double_defined"),
    ("mighty", "is_mighty becomes_mighty mighty_current_might"),
    ("buff", "buffs_added_or_spent buff_gives_might"),
    ("buff two|second|twice|already|another|stack|multiple|more_than", "one_buff_limit buff_if_unbuffed"),
    ("stun|cue_stun", "stun_defined"),
    ("copy|copies_of|mirror|reflection|cue_copy", "copy_replaces_traits modifications_not_copied"),
    # Moving, combat and scoring
    (
        f"cue_moves|spell|effect {_MOVES} exhaust|ganking|battlefield_to|ready|where",
        "move_by_effect choose_move_destination",
    ),
    (f"{_MOVES} count|trigger", "what_is_move recall_not_move"),
    (f"{_MOVES} showdown|combat during|in_a|in_one|middle|join", "standard_move_timing"),
    (f"{_MOVES} exhaust|same_turn|just_played", "standard_move_exhausts units_enter_exhausted"),
    (f"{_MOVES} multiple|several|together|two_units|at_once|same_time", "group_move"),
    (f"{_MOVES} between|battlefield_to|another_battlefield|other_battlefield", "standard_move_destinations"),
    ("recall|sent_home|sent_back", "recall_not_move attackers_recalled"),
    ("play|deploy|summon|from_hand unit|there|champion battlefield|there", "choose_unit_location"),
    ("enter|come_in|comes_in ready|exhaust", "units_enter_exhausted gear_enters_ready"),
    (
        f"{_EMPTY} battlefield|board|spot|showdown",
        "showdown_staged_after_contest empty_battlefield_showdown showdown_establishes_control",
    ),
    (f"{_EMPTY} attack|assault|defend|cue_attack_trigger|excess", "establish_roles"),
    ("attacker|attacking|defender|defending who|count|or_|am_i|is_|become", "establish_roles cleanup_designations"),
    (f"cue_moves {_FIGHT}", "establish_roles cleanup_designations"),
    ("showdown start|begin|open|cause|is_that|is_there", "showdown_begins contested_defined"),
    ("assign|distribut|spread|overkill|excess", "assign_combat_damage"),
    (f"{_FIGHT}|stun tie|both_surviv|neither|nobody_dies|surviv|stun", "attackers_recalled combat_result"),
    (
        f"{_FIGHT} {_LEAVES}|only|pull|bail end|happen|still|over|continue",
        "showdown_closes damage_needs_both_sides combat_result",
    ),
    ("win|won combat|fight", "combat_result"),
    (f"after|before combat_damage|damage_is|damage_step {_RESPONDS}|play", "no_window_after_damage combat_continues"),
    (
        "control|only_unit|last_unit|lone battlefield|there lose|keep|still|only|last|leave",
        "control_established cleanup_loses_control",
    ),
    (f"{_SCORES} {_FIGHT}", "combat_establishes_control conquer_defined control_frozen_in_showdown"),
    (f"{_SCORES} their_turn|opponent's_turn|my_turn|opponents_turn", "conquer_defined showdown_establishes_control"),
    (f"{_SCORES} again|twice|same_battlefield|already|retake|reconquer", "score_once_per_turn conquer_defined"),
    (
        f"final_point|7_|seven|win_the_game|to_win {_SCORES}|win|hold",
        "final_point_by_conquer final_point win_at_cleanup",
    ),
    ("hold point|scor|battlefield", "hold_defined scoring_step"),
    ("alone", "alone_defined"),
    ("friendly|himself|herself|itself", "friendly_defined"),
    ("take_control|steal|stole|cue_steals", "goes_to_owner player_becomes_controller"),
    # Objects
    ("token card|count|play|legion", "token_not_card tokens_are_played tokens_can_be_played"),
    (f"token hand|trash|bounce|banish|deck|{_DIES}", "token_ceases_to_exist"),
    ("token cost", "token_has_no_cost"),
    ("recycl", "recycle_defined"),
    ("discard", "discard_defined discard_as_many"),
    ("reveal look|count|trigger|draw", "reveal_defined reveal_when_instructed"),
    ("banish", "banish_is_direct"),
    ("already ready|exhaust", "already_ready already_exhausted"),
    (f"{_WORN} {_DIES}|{_LEAVES}", "bearer_leaves_detaches detach_location"),
    (f"{_WORN} another|different|move|swap|re_|again|already|unequip", "attached_rules_text_inactive attach_defined"),
    (f"{_WORN} gear|target|kill", "attached_still_on_board"),
    ("xp_", "xp_gained_and_spent"),
    ("legend kill|die|target|choos|banish|count|unit|gear|ready|exhaust", "legend_is_object legend_meaning"),
    (
        "battlefield's|battlefield abilit|effect|trigger who|control|both|opponent|their|they",
        "battlefield_ability_control",
    ),
    ("cue_battlefield trigger|who|control|use|they|opponent", "battlefield_ability_control"),
    ("cue_trigger_if", "trigger_if_clause"),
    ("cue_once_a_turn|once_per_turn|once_each_turn|first_time", "limited_trigger nth_time_simultaneous"),
    ("cue_reflexive", "reflexive_uses_chain reflexive_defined"),
    ("cue_delayed", "delayed_defined delayed_outlives_source"),
    ("cue_death_watcher", "trigger_checked_after kill_attribution"),
    ("cue_move_trigger", "what_is_move recall_not_move move_then_cleanup"),
    ("cue_play_effect", "play_effect resolves_immediately"),
    ("cue_turn_start", "beginning_step scoring_step"),
    ("cue_turn_end", "ending_step expiration_step"),
    ("cue_cost_change", "apply_discounts apply_cost_increases printed_cost_counts"),
    ("cue_added_cost", "apply_additional_costs pay_other_costs"),
    ("cue_passive", "conditional_passive passive_needs_board"),
    ("cue_points", "final_point sources_of_points"),
    ("cue_prevents", "prevent_defined damage_sources"),
    ("cue_picks target|choos|deflect|when|respon", "what_is_target other_choices_on_resolution"),
    ("cue_shrinks", "negative_might_zero damage_reaching_might arithmetic_layer"),
    ("cue_tokens", "tokens_are_played token_not_card"),
    ("cue_replays", "new_object play_by_effect"),
    ("cue_places", "choose_unit_location"),
    ("cue_up_to", "up_to_allows_zero"),
    ("cue_sweeps", "automatic_not_target criteria_not_choice"),
    ("cue_splits", "split_damage"),
    ("cue_from_trash", "play_by_effect card_to_chain"),
    ("cue_looks deck|left|no_|zero|only|draw", "looking_no_burn_out reveal_defined"),
    ("cue_discards hand|no_|empty|draw", "discard_as_many do_as_much"),
    ("cue_buffs", "buff_defined one_buff_limit"),
    ("cue_readies already|ready", "already_ready"),
    ("cue_recycles recycl", "recycle_defined"),
    ("cue_bonus two|both|together|stack|add", "bonus_damage_sums"),
    ("cue_reaction can_|before|first|after", "reaction_card newest_item_resolves"),
    (
        f"cue_target cue_bounces|cue_moves|cue_pumps|cue_replays {_RESPONDS}|still|dodge|save",
        "illegal_target_defined illegal_target_untouched newest_item_resolves",
    ),
    (f"cue_here cue_trigger {_RESPONDS}|still", "referent_read_on_execution null_information"),
    (f"cue_delayed|cue_next {_LEAVES}|{_DIES}|lose|lost", "delayed_outlives_source"),
    ("cue_saves first|which|pick|choos", "simultaneous_replaced_separately replacement_order"),
    ("cue_plays_cards cue_forbids", "prevented_action_playable prohibition_beats_permission"),
    (f"cue_steals|take_control {_WORN}", "attached_control_separate"),
    (f"{_HIDDEN} keyword|mean|count", "facedown_card_meaning hidden_can_be_checked"),
    (f"who|whose after {_FIGHT} act|play|go", "focus_passes_after_chain empty_chain_passes_focus"),
    (
        f"{_DIES}|{_LEAVES} cue_trigger|abilit|trigger still|resolv|happen",
        "null_information ability_resolves referent_read_on_execution",
    ),
    (
        "no_|nothing|empty|without|enough|fewer|only hand|cards|runes|trash|deck|unit|gear still|can_",
        "do_as_much partial_instruction",
    ),
    ("draw|look|reveal|predict deck empty|fewer|less|left|last", "burn_out_defined draw_past_deck"),
    ("win_|wins|game_end|game_over immediat|right|instant|when|both|tie|same", "win_at_cleanup win_by_points"),
    ("lose|stop|end|still|keep assault|shield|attacker|defender damage|heal|die|after", "combat_cleanup combat_ends"),
    (
        "two|both|multiple|several showdown|combat|battlefields which|order|first|same|once",
        "turn_player_picks_combat cleanup_opens_showdown",
    ),
    ("simultan|same_time|at_once|first|back damage combat|fight|attack", "assign_combat_damage"),
    (
        "multiplayer|ffa|free_for_all|3_player|4_player|three_player|four_player|third_player",
        "combat_two_players standard_move_third_player",
    ),
    ("energy power differ|versus|vs_|mean|what", "energy_and_power basic_rune_abilities"),
    ("power domain|colo|any|rainbow", "power any_power_symbol"),
    ("rune ready|refresh|come_back|when|bottom", "awaken_readies rune_recycles_home"),
    ("gear battlefield|base|move", "gear_properties loose_gear_recalled"),
    ("contest", "control_can_be_contested"),
    ("cleanup", "when_cleanups_happen cleanup_steps"),
    ("errata|card_text|contradict|override", "card_beats_rules prohibition_beats_permission"),
    # Keywords
    (_HIDDEN, "hidden_defined hidden_gains_reaction"),
    (
        f"{_HIDDEN} target|other_battlefield|another_battlefield|different|base|there|anywhere|where",
        "hidden_choices_restricted",
    ),
    (f"{_HIDDEN} lose|lost|control|conquer|{_DIES}|leave", "cleanup_removes_hidden facedown_lost_with_control"),
    (f"hide|hiding count|trigger|legion|{_RESPONDS}|chain", "hidden_allows_hide"),
    (f"{_HIDDEN} counter|cue_counter", "facedown_play_chains printed_cost_counts"),
    (f"{_HIDDEN} two|second|multiple|more_than|many", "one_facedown_card"),
    ("accelerat", "accelerate_keyword accelerate_replaces_entry"),
    ("assault", "assault_keyword"),
    ("shield", "shield_keyword"),
    ("assault|shield|deflect stack|twice|add_up|two|both", "assault_sums shield_sums deflect_sums"),
    ("deathknell", "deathknell_keyword deathknell_needs_death"),
    (f"deathknell {_FIGHT}|heal", "combat_cleanup chain_before_result"),
    ("deflect", "deflect_keyword"),
    ("deflect trigger|abilit|cue_trigger", "decline_trigger_cost"),
    ("ganking", "ganking_adds_option"),
    ("legion", "legion_keyword"),
    ("tank", "tank_keyword"),
    ("backline", "backline_assigned_last"),
    ("temporary", "temporary_keyword"),
    ("vision|predict", "vision_keyword predict_defined"),
    ("equip", "equip_keyword"),
    ("quickdraw", "quick_draw_keyword"),
    ("repeat", "repeat_executes_again repeat_paid_on_play"),
    ("repeat target|same|different|choos|mode", "repeat_choices_upfront"),
    ("repeat twice|trigger|count|two|once", "repeat_played_once"),
    ("weaponmaster", "weaponmaster_attaches"),
    ("ambush", "ambush_keyword"),
    ("hunt_", "hunt_keyword"),
    ("level", "level_keyword"),
    ("empower", "empower_keyword empowered_keyword empower_defined"),
    ("flow", "flow_keyword"),
    ("disarm", "disarm_keyword"),
    ("show_off", "show_off_keyword"),
)

_POLICY = """
tournament organizer organiser head_judge a_judge the_judge judges appeal opl_ regional rq_ summoner_skirmish
nexus_night event_ top_8 top_cut swiss tiebreak standings prize spectator sealed draft prerelease drop_from
penalt warning disqualif game_loss cheating bribe offered_me slow_play stalling
sleeve proxy proxies marked_card altered_art foil chinese english language playmat dice_ coins the_roll notes_ phone
sideboard side_deck side_in decklist deck_list deck_check between_games between_rounds game_2 game_two game_3 game_three
for_game_1 banned ban_list still_legal legal_in_standard legal_yet rotation cards_legal
time_is_called time_gets_called time_got_called time_was_called time's_called time_called goes_to_time go_to_time
overtime round_time time_limit is_a_round last_round intentional_draw agree_to_draw agree_to_a_draw agree_on_a_draw
rewind rewound takeback take_back_a_move take_back_my_move take_back_a_play take_back_my_play take_that_back
shortcut loop accidental by_mistake remind_my remind_them remind_him
missed_trigger missed_my missed_a_ missed_his missed_their forgot_my forgot_a_ forgot_his forgot_their forgot_about
forgot_to_draw forgot_to_score forgot_to_channel forgot_to_take forgets forget_my forget_a_ forget_to we_forgot
"""
POLICY = "|".join(_POLICY.split())
"""Marks of a question about running events, which the Core Rules leave to others."""


@cache
def _groups(topic: str) -> list[list[str]]:
    return [[f" {word}" for word in group.replace("_", " ").split("|")] for group in topic.split()]


def applies(topic: str, text: str) -> bool:
    """`text` has a space before and after each word."""
    return all(any(word in text for word in group) for group in _groups(topic))
