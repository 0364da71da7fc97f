/** Makes a failing input small. It knows text only: what fails is for its caller to say. */
package io.gridjudge.judge.goal.search.shrink;
