/** Scopes findings by place and time, and sorts them into causes, symptoms and noise. docs/reasoning.md gives the rules. */
@NullMarked
package org.railscope.internal.diagnosis;

import org.jspecify.annotations.NullMarked;
