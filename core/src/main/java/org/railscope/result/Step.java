package org.railscope.result;

import org.jspecify.annotations.Nullable;

/**
 * One piece of advice.
 *
 * @param text what to do
 * @param command a shell command for it, which railscope never runs; null when there is none
 */
public record Step(String text, @Nullable String command) {}
