# A realm, as a Nomad job. docs/realm.md explains it. Its secrets come first:
#
#   nomad var put nomad/jobs/whenfolk realm_key=... database=postgresql://...

variable "program" {
  description = "Where each machine has the server. Naming another starts a rolling update."
  default     = "/usr/bin/whenfolk-server"
}

variable "release" {
  description = "Any word. Changing it starts a rolling update, for a program that was replaced where it is."
  default     = "1"
}

variable "count" {
  description = "How many servers."
  default     = 3
}

variable "port" {
  description = "The UDP port of each server. It never changes, so the addresses that players remember stay good."
  default     = 7230
}

variable "share_machines" {
  description = "Lets several servers run on one machine. They then take the ports from `port` upwards."
  default     = false
}

variable "settings" {
  description = "Keys of server.ini, such as public_address and max_players. None that is secret."
  type        = map(string)
  default     = {}
}

variable "settle" {
  description = "How long a new server must stay ready before the next is replaced."
  default     = "10s"
}

job "whenfolk" {
  constraint {
    distinct_hosts = !var.share_machines
  }

  update {
    max_parallel      = 1
    min_healthy_time  = var.settle
    healthy_deadline  = "2m"
    progress_deadline = "5m"
    auto_revert       = true
  }

  group "realm" {
    count = var.count

    network {
      port "health" {}
    }

    # A server keeps nothing here. Being sticky brings its successor to the same address.
    ephemeral_disk {
      sticky = true
    }

    # One that cannot reach the database exits, so never give up.
    restart {
      delay    = "3s"
      attempts = 10
      interval = "1m"
      mode     = "delay"
    }

    task "server" {
      driver = "raw_exec"
      user   = "nobody"

      config {
        command = var.program
      }

      # The hand-over waits up to 22 s for the database, and the last saves a few more.
      kill_signal  = "SIGTERM"
      kill_timeout = "30s"

      env = merge({ for key, value in var.settings : "WHENFOLK_${upper(key)}" => value }, {
        RELEASE              = var.release
        WHENFOLK_DATA        = "${NOMAD_TASK_DIR}/data"
        WHENFOLK_HEALTH_PORT = "${NOMAD_PORT_health}"
      })

      # A machine that players know by another address than Nomad's says so in its meta key whenfolk_address.
      # A changed secret restarts nothing, since it would restart every server at once.
      template {
        destination = "secrets/realm.env"
        perms       = "600"
        env         = true
        change_mode = "noop"
        data        = <<-END
          WHENFOLK_PORT={{ env "NOMAD_ALLOC_INDEX" | parseInt | multiply ${var.share_machines ? 1 : 0} | add ${var.port} }}
          WHENFOLK_ADVERTISE={{ or (env "meta.whenfolk_address") (env "NOMAD_IP_health") }}
          {{ with nomadVar "nomad/jobs/whenfolk" }}
          WHENFOLK_REALM_KEY={{ .realm_key.Value | toJSON }}
          WHENFOLK_DATABASE={{ .database.Value | toJSON }}
          {{ end }}
        END
      }

      service {
        name     = "whenfolk"
        provider = "nomad"
        port     = "health"

        # This one paces an update. It must restart nothing: a server without its database holds unsaved progress.
        check {
          name     = "ready"
          type     = "http"
          path     = "/ready"
          interval = "1s"
          timeout  = "2s"
        }

        check {
          name     = "alive"
          type     = "http"
          path     = "/alive"
          interval = "2s"
          timeout  = "2s"

          check_restart {
            limit = 15
            grace = "1m"
          }
        }
      }

      resources {
        cpu    = 500
        memory = 512
      }
    }
  }
}
