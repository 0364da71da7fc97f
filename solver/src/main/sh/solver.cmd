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

rem The JDK's release file says whether it has the Vector API. Only the commands that can gain from it get it.
set "OPTIONS=-XX:-UsePerfData -Xlog:disable"
set "VECTOR="
if "%~1"=="score" set "VECTOR=1"
if "%~1"=="best" set "VECTOR=1"
if defined VECTOR findstr /r "^JAVA_VERSION=.2[5-9] ^JAVA_VERSION=.[3-9][0-9]" "%JAVA%\..\..\release" >nul 2>&1 && set "OPTIONS=%OPTIONS% --add-modules=jdk.incubator.vector"

"%JAVA%" %OPTIONS% %JAVA_OPTS% -jar "%~dp0solver-cli.jar" %*
exit /b %ERRORLEVEL%
