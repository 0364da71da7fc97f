@echo off
rem Starts GridJudge from the folder lib near this script. JAVA_HOME chooses the JDK, and JAVA_OPTS adds options.
setlocal DisableDelayedExpansion

set "JAR=%~dp0lib\gridjudge-cli.jar"
if not exist "%JAR%" set "JAR=%~dp0..\lib\gridjudge-cli.jar"
if not exist "%JAR%" (
  echo the folder lib is not near this script; put its folder on the PATH rather than copy it 1>&2
  exit /b 2
)

set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if not exist "%JAVA%" (
  echo there is no java; install JDK 17 or later, and put it on the PATH or set JAVA_HOME 1>&2
  exit /b 2
)

"%JAVA%" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xlog:disable -Xlog:jfr*=error:stderr -Djdk.console=java.base "-Dgridjudge.cache=%LOCALAPPDATA%\gridjudge" %JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
