<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
{{#suites}}
<testsuite name="{{name}}" tests="{{count}}" failures="{{failure}}" errors="{{error}}" skipped="{{skipped}}" time="{{time}}">
{{#tests}}
  <testcase classname="{{className}}" name="{{name}}" time="{{time}}">{{#element}}<{{element}} message="{{summary}}">{{message}}</{{element}}>{{/element}}</testcase>
{{/tests}}
</testsuite>
{{/suites}}
</testsuites>
