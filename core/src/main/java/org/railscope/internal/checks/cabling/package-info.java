/** Checks the cables against a plan, against the fabric's own symmetry, or against an earlier dump. */
@NullMarked
package org.railscope.internal.checks.cabling;

import org.jspecify.annotations.NullMarked;
