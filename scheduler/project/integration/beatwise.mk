# For GNU Make: makes $(BEATWISE_DIR)/NAME.s from NAME.s, and likewise for .S.
# Set BEATWISE_CPU, and any options of `beatwise optimize` in BEATWISE_FLAGS; both may be set per
# target. The -I, -D and -U of CPPFLAGS apply.

BEATWISE ?= beatwise
BEATWISE_DIR ?= scheduled

beatwise_joined = $(subst $() -I , -I,$(subst $() -D , -D,$(subst $() -U , -U, $(strip $(CPPFLAGS)))))
beatwise_cppflags = $(filter -I% -D% -U%,$(beatwise_joined))

define beatwise_recipe
@mkdir -p $(@D)
$(BEATWISE) optimize $< -o $@ --depfile $@.d \
    --cpu $(or $(BEATWISE_CPU),$(error set BEATWISE_CPU)) \
    $(beatwise_cppflags) $(BEATWISE_FLAGS) || { status=$$?; rm -f $@; exit $$status; }
endef

$(BEATWISE_DIR)/%.s: %.s
	$(beatwise_recipe)

$(BEATWISE_DIR)/%.S: %.S
	$(beatwise_recipe)

# Cancels Make's own way from .S to .s, which would drop the comments that hold contracts.
%.s: %.S

# An output keeps the includes of its source.
$(BEATWISE_DIR)/%.o: override ASFLAGS += -I$(dir $(@:$(BEATWISE_DIR)/%=%))

.PRECIOUS: $(BEATWISE_DIR)/%.s $(BEATWISE_DIR)/%.S

# The rules in these files must not become the default goal.
beatwise_goal := $(.DEFAULT_GOAL)
-include $(shell find $(BEATWISE_DIR) -name '*.[sS].d' 2>/dev/null)
.DEFAULT_GOAL := $(beatwise_goal)
