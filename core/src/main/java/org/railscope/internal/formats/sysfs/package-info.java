/** Reads /sys, from a copied tree or from a snapshot's listing of it. */
@NullMarked
package org.railscope.internal.formats.sysfs;

import org.jspecify.annotations.NullMarked;
