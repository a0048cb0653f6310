from azul_aurum.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
