/** Loads and validates the rules: signatures, causes and the lookup tables. docs/rules.md is their format. */
@NullMarked
package org.railscope.internal.knowledge;

import org.jspecify.annotations.NullMarked;
