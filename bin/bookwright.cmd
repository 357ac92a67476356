@echo off
rem Finds a Python and hands over to scripts\_bootstrap.py, as bin/bookwright does on other systems.
setlocal
set "NoDefaultCurrentDirectoryInExePath=1"
set "entry=bookwright"
if defined BOOKWRIGHT_ENTRY set "entry=%BOOKWRIGHT_ENTRY%"
set "BOOKWRIGHT_ENTRY="
if defined BOOKWRIGHT_PYTHON set python="%BOOKWRIGHT_PYTHON%"& goto run

for %%P in (python py python3) do (
    call %%P -I -c "import sys; sys.exit(sys.version_info < (3, 10))" <nul >nul 2>&1 && set "python=%%P" && goto run
)

set "PATH=%PATH%;%USERPROFILE%\.local\bin"
where /q uv || goto explain
uv python find --system --no-project ">=3.10" <nul >nul 2>&1 || uv python install 3.12 <nul 1>&2 || goto explain
set python=uv run --no-project --isolated --python ">=3.10" python

:run
%python% -I "%~dp0..\scripts\_bootstrap.py" %entry% %*
exit /b %errorlevel%

:explain
type "%~dp0..\scripts\no-python.txt" 1>&2
exit /b 2
