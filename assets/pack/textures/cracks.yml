# Drawn over a block that is being mined.

destroy_stage_0: {ramps: &cracks [crack, crack_edge], layers: [grid: cracks_0]}
destroy_stage_1: {over: destroy_stage_0, ramps: *cracks, layers: [grid: cracks_1]}
destroy_stage_2: {over: destroy_stage_1, ramps: *cracks, layers: [grid: cracks_2]}
destroy_stage_3: {over: destroy_stage_2, ramps: *cracks, layers: [grid: cracks_3]}
destroy_stage_4: {over: destroy_stage_3, ramps: *cracks, layers: [grid: cracks_4]}
destroy_stage_5: {over: destroy_stage_4, ramps: *cracks, layers: [grid: cracks_5]}
destroy_stage_6: {over: destroy_stage_5, ramps: *cracks, layers: [grid: cracks_6]}
destroy_stage_7: {over: destroy_stage_6, ramps: *cracks, layers: [grid: cracks_7]}
destroy_stage_8: {over: destroy_stage_7, ramps: *cracks, layers: [grid: cracks_8]}
destroy_stage_9: {over: destroy_stage_8, ramps: *cracks, layers: [grid: cracks_9]}
