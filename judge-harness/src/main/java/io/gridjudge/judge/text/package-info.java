/** Text as people save it, and text made safe to show. */
package io.gridjudge.judge.text;
