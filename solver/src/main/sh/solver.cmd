@echo off
rem Starts solver-cli.jar, which lies beside this script. JAVA_HOME chooses the JDK, and JAVA_OPTS adds options.
setlocal DisableDelayedExpansion

set "JAVA="
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if not exist "%JAVA%" (
  echo there is no java; install JDK 17 or later, and put it on the PATH or set JAVA_HOME 1>&2
  exit /b 1
)

"%JAVA%" -XX:-UsePerfData -Xlog:disable --add-exports=java.base/jdk.internal.module=ALL-UNNAMED -Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0 %JAVA_OPTS% -jar "%~dp0solver-cli.jar" %*
exit /b %ERRORLEVEL%
