## Ready-made choices of the techniques that the teacher may use.

name_preset_standard = Standard
name_preset_no_uniqueness = No uniqueness
name_preset_singles = Singles only
name_preset_up_to_subsets = Up to subsets
name_preset_up_to_wings = Up to wings
name_preset_no_last_resorts = No last resorts
name_preset_everything = Everything
