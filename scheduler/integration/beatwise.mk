# For GNU Make: makes $(BEATWISE_DIR)/NAME.s from NAME.s, and likewise for .S.
# Set BEATWISE_CPU, and any options of `beatwise optimize` in BEATWISE_FLAGS; both may be set per
# target. The -I and -D of CPPFLAGS apply. An output keeps the includes of its source.

BEATWISE ?= beatwise
BEATWISE_DIR ?= scheduled

define beatwise_recipe
@mkdir -p $(@D)
$(BEATWISE) optimize $< -o $@ --depfile $@.d \
    --cpu $(or $(BEATWISE_CPU),$(error set BEATWISE_CPU)) \
    $(filter -I% -D%,$(CPPFLAGS)) $(BEATWISE_FLAGS) || { status=$$?; rm -f $@; exit $$status; }
endef

$(BEATWISE_DIR)/%.s: %.s
	$(beatwise_recipe)

$(BEATWISE_DIR)/%.S: %.S
	$(beatwise_recipe)

.PRECIOUS: $(BEATWISE_DIR)/%.s $(BEATWISE_DIR)/%.S

# The rules in these files must not become the default goal.
beatwise_goal := $(.DEFAULT_GOAL)
-include $(shell find $(BEATWISE_DIR) -name '*.[sS].d' 2>/dev/null)
.DEFAULT_GOAL := $(beatwise_goal)
