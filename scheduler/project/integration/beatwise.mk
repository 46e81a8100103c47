# For GNU Make: makes $(BEATWISE_DIR)/NAME.s from NAME.s, and likewise for .S.
# Set BEATWISE_CPU, and any options of `beatwise optimize` in BEATWISE_FLAGS; both may be set per
# target. A file is read as it would be assembled with ASFLAGS and CPPFLAGS.

BEATWISE ?= beatwise
BEATWISE_DIR ?= scheduled

# The shell splits the flags, just as it does for the compiler, which is the argument.
define beatwise_recipe
@mkdir -p $(@D)
@printf '%s\n' $1 $(ASFLAGS) $(CPPFLAGS) > $@.flags
$(BEATWISE) optimize $< -o $@ --depfile $@.d --compile-flags $@.flags \
    --cpu $(or $(BEATWISE_CPU),$(error set BEATWISE_CPU)) \
    $(BEATWISE_FLAGS) || { status=$$?; rm -f $@; exit $$status; }
endef

$(BEATWISE_DIR)/%.s: %.s
	$(call beatwise_recipe,$(AS))

$(BEATWISE_DIR)/%.S: %.S
	$(call beatwise_recipe,$(CC))

# Cancels Make's own way from .S to .s, which would drop the comments that hold contracts.
%.s: %.S

# An output keeps the includes of its source.
$(BEATWISE_DIR)/%.o: override ASFLAGS += -I$(dir $(@:$(BEATWISE_DIR)/%=%))

.PRECIOUS: $(BEATWISE_DIR)/%.s $(BEATWISE_DIR)/%.S

# Not `find`, which on Windows is another program.
beatwise_below = $(foreach entry,$(wildcard $1/*),$(entry) $(call beatwise_below,$(entry)))

# The rules in these files must not become the default goal.
beatwise_goal := $(.DEFAULT_GOAL)
-include $(filter %.s.d %.S.d,$(call beatwise_below,$(BEATWISE_DIR)))
.DEFAULT_GOAL := $(beatwise_goal)
