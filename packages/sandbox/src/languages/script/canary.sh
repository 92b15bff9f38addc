#!/bin/sh
read -r first second
echo $((first + second))
