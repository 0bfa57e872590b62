## Families of techniques.

name_singles = Singles
name_intersections = Intersections
name_direct = Direct
name_cages = Cages
name_rule_of_45 = Rule of 45
name_other_houses = Variant houses
name_clues = Lines and dots
name_subsets = Subsets
name_fish = Fish
name_single_digit = Single digit
name_wings = Wings
name_uniqueness = Uniqueness
name_colouring = Coloring
name_chains = Chains
name_almost_locked_sets = Almost locked sets
name_exotic = Exotic
name_last_resorts = Last resorts

## Grades.

name_easy = Easy
name_medium = Medium
name_hard = Hard
name_expert = Expert
name_fiendish = Fiendish
name_extreme = Extreme
